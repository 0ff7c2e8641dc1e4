const { process } = globalThis;

/** How many files are being written. */
let writing = 0;

/**
 * Removes a file if the process is interrupted or exits. Returns what cancels that. Signals are a
 * program's to handle, so only the command line uses it.
 */
export function removeOnExit(path: string): () => void {
  const remove = (): void => process.getBuiltinModule("node:fs").rmSync(path, { force: true });
  const handlers = Object.entries({ SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }).map(
    ([signal, status]) => {
      // A program that handles the signal itself decides whether to exit.
      const handler = (): unknown =>
        process.listenerCount(signal) <= writing && process.exit(status);
      return [signal, handler] as const;
    },
  ).filter(([signal]) => process.platform !== "win32" || signal === "SIGINT");
  const all = [["exit", remove] as const, ...handlers];
  writing++;
  for (const [event, handler] of all) process.on(event, handler);
  return () => {
    writing--;
    for (const [event, handler] of all) process.off(event, handler);
  };
}
