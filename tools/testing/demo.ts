import { join } from "node:path";
import { ROOT } from "../root.ts";
import { inFolder } from "./processes.ts";

type Body = (url: string) => Promise<void>;

/** Runs `deno task demo` in a folder while `body` looks at the address that it prints. */
export async function withDemo(args: string[], cwd: string, body: Body): Promise<void> {
  const { INIT_CWD: _, ...env } = Deno.env.toObject();
  const demo = new Deno.Command(Deno.execPath(), {
    args: ["task", "-q", "demo", ...args, "--no-open"],
    cwd,
    env,
    clearEnv: true,
    stdout: "piped",
  }).spawn();
  try {
    const { value } = await demo.stdout.getReader().read();
    await body(/http:\S+/.exec(new TextDecoder().decode(value))![0]);
  } finally {
    demo.kill();
    await demo.status;
  }
}

/** As `withDemo`, for a config that is given as text. */
export function withConfig(text: string, body: Body): Promise<void> {
  return inFolder((folder) => {
    const path = join(folder, "config.txt");
    Deno.writeTextFileSync(path, text);
    return withDemo([path, "--port", "0"], ROOT, body);
  });
}
