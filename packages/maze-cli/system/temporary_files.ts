// Temporary files are deleted however the process ends, short of being killed.

import { rmSync } from "node:fs";
import process from "node:process";

/** The signals that end a process, and the exit status that each leaves. */
const SIGNALS = process.platform === "win32"
  ? { SIGINT: 130 }
  : { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const paths = new Set<string>();

function removeAll(): void {
  for (const path of paths) rmSync(path, { force: true, recursive: true });
}

const LISTENERS = Object.entries(SIGNALS).map(([signal, status]) =>
  [signal, () => process.exit(status)] as const
);

/**
 * Notes a file or a folder to delete on exit, and returns a function that deletes it sooner. Signals
 * are handled only while there are such files, since a handler has to wait for a busy loop to end.
 */
export function trackTemporary(path: string): () => void {
  const setListeners = (method: "on" | "off"): void => {
    for (const [event, listener] of [["exit", removeAll], ...LISTENERS] as const) {
      process[method](event, listener);
    }
  };
  if (paths.size === 0) setListeners("on");
  paths.add(path);
  return () => {
    if (!paths.delete(path)) return;
    rmSync(path, { force: true, recursive: true });
    if (paths.size === 0) setListeners("off");
  };
}
