import type { Jobs } from "@clew/maze-studio/jobs";
import { wrap } from "comlink";

let worker: Jobs | undefined;

/** The studio's long work. The worker that does it is started by the first job. */
export const jobs: Jobs = new Proxy({} as Jobs, {
  get: (_, name: keyof Jobs) => (...args: never[]) => {
    worker ??= wrap(new Worker("worker.js", { type: "module" })) as unknown as Jobs;
    return (worker[name] as (...args: never[]) => unknown)(...args);
  },
});
