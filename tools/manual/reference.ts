// Writes the API reference with TypeDoc. The arguments are its folder, and the path of the site.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import {
  Application,
  Comment,
  Converter,
  type DeclarationReflection,
  type ProjectReflection,
  ReflectionKind,
} from "typedoc";
import { configOf, ENTRIES, PACKAGES } from "../release/packages.ts";
import { ROOT } from "../root.ts";

const [folder, site] = process.argv.slice(2) as [string, string];

/** The file of each entry point, by the name that it is imported with. */
const FILES = new Map<string, string>(
  PACKAGES.flatMap((name) =>
    Object.entries(configOf(name).exports).map(([path, file]) =>
      [`@clew/${name}${path.slice(1)}`, join(ROOT, "packages", name, file)] as const
    )
  ),
);

/** Puts the line that imports an export below its summary. */
function addImport(member: DeclarationReflection, entry: string): void {
  const isType = member.kindOf(ReflectionKind.Interface | ReflectionKind.TypeAlias);
  const line = `import ${isType ? "type " : ""}{ ${member.name} } from "${entry}";`;
  const documented = member.comment ? member : member.signatures?.[0] ?? member;
  (documented.comment ??= new Comment()).summary.push(
    { kind: "text", text: "\n\n" },
    { kind: "code", text: `\`\`\`ts\n${line}\n\`\`\`` },
  );
}

function adapt(project: ProjectReflection): void {
  for (const [index, module] of project.children!.entries()) {
    module.name = ENTRIES[index]!; // TypeDoc has them in the order that they were given.
    for (const member of module.children!.filter((each) => !each.isReference())) {
      // With this tag, TypeDoc lists each option, inherited or not, wherever the type is used.
      if (/(Options|Definition)$/.test(member.name)) member.comment!.modifierTags.add("@expand");
      else if (!member.comment?.getTag("@example")) addImport(member, module.name);
    }
  }
  // A parameter with an empty comment would show the comment of its type a second time.
  for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter)) {
    parameter.comment ??= new Comment([{ kind: "text", text: " " }]);
  }
}

const scratch = mkdtempSync(join(tmpdir(), "clew-reference-"));
try {
  const entryPoints = ENTRIES.map((entry) => FILES.get(entry)!);
  const compilerOptions = {
    strict: true,
    target: "esnext",
    module: "preserve",
    allowImportingTsExtensions: true,
    noEmit: true,
    paths: Object.fromEntries([...FILES].map(([name, file]) => [name, [file]])),
  };
  const tsconfig = join(scratch, "tsconfig.json");
  writeFileSync(tsconfig, JSON.stringify({ compilerOptions, files: entryPoints }));
  const app = await Application.bootstrap({
    name: "Clew API",
    entryPoints,
    tsconfig,
    readme: join(ROOT, "tools/manual/reference.md"),
    // Deno checks the types, with its own libraries.
    skipErrorChecking: true,
    disableSources: true,
    excludeInternal: true,
    excludePrivate: true,
    excludeProtected: true,
    excludeExternals: true,
    sortEntryPoints: false,
    navigation: { includeFolders: false },
    favicon: join(ROOT, "tools/manual/icon.svg"),
    navigationLinks: {
      Manual: `${site}manual/index.html`,
      Demo: `${site}index.html`,
      Game: `${site}game.html`,
    },
    logLevel: "Warn",
  });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => adapt(project));
  await app.generateDocs((await app.convert())!, folder);
} finally {
  rmSync(scratch, { recursive: true });
}
