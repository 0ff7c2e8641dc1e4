// Temporary files are deleted however the process ends, short of being killed.

import { rmSync } from "node:fs";
import process from "node:process";

/** The signals that end a process, and the exit status that each leaves. */
const SIGNALS = process.platform === "win32"
  ? { SIGINT: 130 }
  : { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const paths = new Set<string>();
/** How many callers need to clean up on exit. */
let holders = 0;

function removeAll(): void {
  for (const path of paths) rmSync(path, { force: true });
}

const LISTENERS = Object.entries(SIGNALS).map(([signal, status]) =>
  [signal, () => process.exit(status)] as const
);

/**
 * Makes a signal exit in the ordinary way, so that "exit" listeners run, and returns a function that
 * undoes that. It is not always on, because a signal's handler has to wait for a busy loop to end.
 */
function handleSignals(): () => void {
  const setListeners = (method: "on" | "off"): void => {
    for (const [event, listener] of [["exit", removeAll], ...LISTENERS] as const) {
      process[method](event, listener);
    }
  };
  if (holders++ === 0) setListeners("on");
  return () => void (--holders === 0 && setListeners("off"));
}

/** Does some work that has "exit" listeners of its own. */
export function exitingOnSignals<T>(work: () => Promise<T>): Promise<T> {
  const release = handleSignals();
  return work().finally(release);
}

/** Notes a file to delete on exit, and returns a function that deletes it sooner. */
export function trackTemporary(path: string): () => void {
  const release = handleSignals();
  paths.add(path);
  return () => {
    if (!paths.delete(path)) return;
    rmSync(path, { force: true });
    release();
  };
}
