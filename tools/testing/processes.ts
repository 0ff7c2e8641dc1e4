import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { ROOT } from "../root.ts";

/** What a process did. */
export interface Outcome {
  readonly status: number | null;
  readonly out: string;
  readonly err: string;
}

/** Runs a shell command in a folder. One that does not end by itself is killed, and has no status. */
export function shell(command: string, cwd: string): Outcome {
  const env = { ...Deno.env.toObject(), NO_COLOR: "1", ROOT };
  // A task keeps an INIT_CWD that it inherits, and these tests may themselves run in a task.
  const script =
    `set -o pipefail; unset INIT_CWD; clew() { deno task -q --config "$ROOT/deno.json" clew "$@"; }; ${command}`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], {
    cwd,
    env,
    encoding: "utf8",
    timeout: 400_000,
    maxBuffer: 1 << 26,
  });
  return { status, out: stdout, err: stderr };
}

/** As `shell`, for a command that must succeed. Returns its output. */
export function succeed(command: string, cwd: string): string {
  const { status, out, err } = shell(command, cwd);
  assert.equal(status, 0, `${command}\n${out}\n${err}`);
  return out;
}

/** Gives `body` a folder of its own, and removes it afterwards. */
export async function inFolder(body: (folder: string) => unknown): Promise<void> {
  const folder = Deno.makeTempDirSync({ prefix: "clew-test-" });
  try {
    await body(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
