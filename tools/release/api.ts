// `deno task api` lists the exports and the flags in docs/api.txt, so that no change goes unseen.

import { execFileSync } from "node:child_process";
import { syncFiles } from "./generated.ts";
import { ENTRIES } from "./packages.ts";
import { declaration, type DocNode } from "./signatures.ts";

const libraries = ENTRIES.map((entry) => {
  const url = import.meta.resolve(entry);
  const json = execFileSync(Deno.execPath(), ["doc", "--json", url], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  const symbols = (JSON.parse(json) as DocNode).nodes![url]!.symbols!;
  const lines = symbols.toSorted((a, b) => a.name! < b.name! ? -1 : 1).flatMap((
    { name, declarations },
  ) =>
    declarations!.filter((node) => node.declarationKind === "export").map((node) =>
      declaration(name!, node)
    )
  );
  return `# ${entry}\n\n${lines.join("\n")}\n`;
});

function help(...words: string[]): string {
  const main = import.meta.resolve("@clew/maze-cli");
  return execFileSync(Deno.execPath(), ["run", "-A", main, "help", ...words], { encoding: "utf8" });
}

const commands = help().match(/^ {2}(?!help|clew)[a-z]+(?= )/gm)!.map((name) => {
  const text = help(name.trim());
  return [/^Usage: (.*)/.exec(text)![1], ...text.match(/^ {2}--\S+( <\S+>)?/gm)!].join("\n");
});

syncFiles("api", {
  "docs/api.txt": [...libraries, `# clew\n\n${commands.join("\n")}\n`].join("\n"),
});
