// `deno task clew`. A task runs in the root, but paths are meant from where it was typed.

Deno.chdir(Deno.env.get("INIT_CWD") ?? ".");
await import("@clew/maze-cli");
