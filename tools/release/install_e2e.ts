// Installs Clew in each way that the manual gives, and runs one program on each platform.

import { LINKED_MAP } from "#testing/tiled.ts";
import assert from "node:assert/strict";
import { generate, generators } from "@clew/maze-gen";
import { Supervisor } from "@clew/maze-solve/threads";
import { launchBrowser } from "#testing/browser.ts";
import { inFolder, shell, succeed } from "#testing/processes.ts";
import { BFS, solverFile, writeFiles } from "#testing/submissions.ts";
import { serve } from "../web/serve.ts";
import { ROOT } from "../root.ts";
import { configOf } from "./packages.ts";

const program = (prefix: string) =>
  `import { Maze } from "${prefix}core";
  import { generate, generators } from "${prefix}gen";
  import { solve } from "${prefix}solve";
  import { PathFinder } from "${prefix}solve/paths";
  import { Supervisor } from "${prefix}solve/threads";
  import { readMaze, toPng } from "${prefix}formats";
  import { fitMask, maskFromText, toBitmap, toGif, toPdf, toSvg } from "${prefix}draw";
  const checks = generators.map((algorithm) => generate({ algorithm, width: 12, height: 9, seed: 7 }).toJSON().check);
  const maze = generate({ algorithm: "kruskal", shape: "polar", rings: 7, seed: 7 });
  const { moves, steps } = await new Supervisor(maze, { algorithm: "mouse_thread" }).run();
  const read = await readMaze(await toPng(await readMaze("2,0,3")));
  const files = [await toPdf(maze, { title: "Λ ש" }), await toBitmap(maze, { dpi: 72 }), await toGif(generators[0]({ width: 2, height: 2 }))];
  const starts = files.map((bytes) => String.fromCharCode(...bytes.subarray(1, 4))).join();
  const letter = fitMask(await maskFromText("I"), { height: 4 }).mask.replaceAll("\\n", "");
  const works = read instanceof Maze && solve(read).moves === 2 && new PathFinder(read).prepare().find(0, 2)?.cost === 2 && toSvg(maze).length > 0 && starts === "PDF,PNG,IF8" && letter === "....";
  console.log(JSON.stringify({ checks, moves, steps, works: works && new Blob(files).size > 0 }));`;

async function expected() {
  const checks = generators.map((algorithm) =>
    generate({ algorithm, width: 12, height: 9, seed: 7 }).toJSON().check
  );
  const { moves, steps } = await new Supervisor(
    generate({ algorithm: "kruskal", shape: "polar", rings: 7, seed: 7 }),
  ).run();
  return JSON.stringify({ checks, moves, steps, works: true });
}

/** A repository of the files as they are now, committed or not. */
function cloneInto(folder: string) {
  const files = "git ls-files -z --cached --others --exclude-standard";
  succeed(
    `mkdir clew && (cd "$ROOT" && ${files} | tar -c --null --ignore-failed-read -T -) | tar -x -C clew`,
    folder,
  );
  succeed(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.test commit -qm test",
    `${folder}/clew`,
  );
}

const PAGE = '<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>';

/** Serves some files of a folder, and returns what their page logs first. */
async function inBrowser(folder: string, paths: string[]) {
  const server = serve(
    new Map(paths.map((path) => [path, Deno.readFileSync(`${folder}/${path}`)])),
    0,
  );
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const [message] = await Promise.all([
      page.waitForEvent("console"),
      page.goto(`http://127.0.0.1:${server.addr.port}/`),
    ]);
    return message.text();
  } finally {
    await browser.close();
    await server.shutdown();
  }
}

/** Uses an installed command from a folder where Clew is not installed, as a global one is used. */
function checkCommand(clew: string, solves = true) {
  return inFolder((folder) => {
    const handins = ["ts", "mts", "js", "mjs"].flatMap((extension) =>
      ["@clew/maze-solve", "clew/solve"].map((library, index) => [
        `handins/${extension}-${index}/solver.${extension}`,
        `${solverFile(BFS, library)}\n${
          extension.endsWith("ts") ? "const typed: number = 1;" : ""
        }`,
      ])
    );
    writeFiles(folder, {
      ...Object.fromEntries(handins),
      "handins/nosy/solver.mjs": `Deno.readTextFileSync("${folder}/maze.txt"); ${solverFile(BFS)}`,
      "package.json": '{ "type": "commonjs" }',
      "maze.txt": "e.x",
    });
    const { out, err } = shell(`${clew} check handins --require shortest`, folder);
    assert.match(out, /nosy +ERROR .* needs read access[^]*8 of 9 students passed/, out + err);
    for (const file of solves ? ["js-0/solver.js", "js-1/solver.js", "mjs-0/solver.mjs"] : []) {
      assert.match(
        succeed(`${clew} solve maze.txt --algorithm ./handins/${file}`, folder),
        /Solved in 2/,
      );
    }
  });
}

/** Checks what npm has installed in a folder: on three platforms, its types, and its command. */
async function checkInstall(folder: string, prefix: string) {
  const answer = await expected();
  Deno.writeTextFileSync(`${folder}/main.mjs`, program(prefix));
  assert.equal(succeed("node main.mjs", folder).trim(), answer);
  assert.equal(succeed("deno run -q main.mjs", folder).trim(), answer);
  succeed("npx esbuild main.mjs --bundle --format=esm --outfile=main.js", folder);
  Deno.writeTextFileSync(`${folder}/index.html`, PAGE);
  assert.equal(await inBrowser(folder, ["index.html", "main.js"]), answer);

  const mistake =
    '// @ts-expect-error There is no such generator.\ngenerate({ algorithm: "none" });';
  Deno.writeTextFileSync(`${folder}/typed.mts`, `${program(prefix)}\n${mistake}`);
  succeed("npx tsc --noEmit --strict --module nodenext --target es2022 typed.mts", folder);
  writeFiles(folder, {
    "tag.tsx": `import "${prefix}view/element";
      export const good = <clew-maze generator="prim" width={9} controls id="a" />;
      // @ts-expect-error There is no such generator.
      export const bad = <clew-maze generator="none" />;
      document.querySelector("clew-maze")?.play();`,
  });
  for (const library of ["react", "preact"]) {
    const flags =
      `--jsx react-jsx --jsxImportSource ${library} --module esnext --moduleResolution bundler`;
    succeed(`npx tsc --noEmit --strict --target es2022 ${flags} tag.tsx`, folder);
  }
  assert.match(
    succeed("npx clew generate | npx clew solve - --algorithm mouse_thread", folder),
    /Solved in/,
  );

  // Each of these loads libraries, or starts threads, of its own.
  const mine =
    `import { defineSolver } from "${prefix}solve"; export default defineSolver({ name: "idle", *steps() {} });`;
  Deno.writeTextFileSync(`${folder}/mine.mjs`, mine);
  succeed('npx clew book "$ROOT/docs/book/plan.yaml" --output b.pdf', folder);
  succeed(
    "npx clew generate --output a.stl && npx clew generate --split a=1,b=1 --output set",
    folder,
  );
  assert.match(
    shell("npx clew check mine.mjs --format csv", folder).out,
    /^mine.mjs,mine.mjs,idle,FAIL/m,
  );
  await checkCommand(`${folder}/node_modules/.bin/clew`);

  const element = `import.meta.resolve("${prefix}view/clew-maze.js")`;
  const address = succeed(`node --input-type=module -e 'console.log(${element})'`, folder);
  assert.match(Deno.readTextFileSync(new URL(address)), /"clew-maze"[^]*MIT License/);

  // A bundle holds what it uses.
  const bundled = (source: string) =>
    succeed(`echo '${source}' | npx esbuild --bundle --format=esm --minify`, folder);
  const single = bundled(
    `export { dfs } from "${prefix}gen"; export { bfs } from "${prefix}solve";`,
  );
  assert.deepEqual([...single.matchAll(/\{name:"(\w+)",title/g)].map(([, name]) => name), [
    "dfs",
    "bfs",
  ]);
  assert.doesNotMatch(bundled(`export { toSvg } from "${prefix}draw";`), /FlateDecode|resvg|WOFF/);
}

/** Builds the manual's lines for loading a map with Vite, and runs them. */
async function checkViteProject(folder: string) {
  const manual = Deno.readTextFileSync(`${ROOT}/docs/maps.md`);
  const maps = Object.entries(LINKED_MAP).map(([path, text]) => [`public/maps/${path}`, text]);
  writeFiles(folder, {
    ...Object.fromEntries(maps),
    "index.html": PAGE,
    "main.js": /```js ignore\n([^]*?)```/.exec(manual)![1]!,
  });
  succeed("npm install --no-audit --no-fund vite@8 && npx vite build", folder);
  const built = succeed("find . -type f -printf '%P\\n'", `${folder}/dist`).trim().split("\n");
  assert.match(await inBrowser(`${folder}/dist`, built), /^10 /);
}

const NPM_INSTALL =
  "npm init -y && npm install --no-audit --no-fund esbuild@0.28.2 typescript@5 @types/react@19 preact@10";
const LEAKY = { sanitizeOps: false, sanitizeResources: false };

/** Installs the tarballs of some packages, and returns the megabytes that this takes on disk. */
function installAlone(folder: string, names: string[]) {
  const tarballs = names.map((name) => `"$ROOT"/dist/clew-maze-${name}-*.tgz`).join(" ");
  Deno.mkdirSync(folder);
  succeed(`npm init -y && npm install --no-audit --no-fund ${tarballs}`, folder);
  return parseInt(succeed("du -sk node_modules", folder)) * 1024 / 1e6;
}

Deno.test("The tarballs install with npm", LEAKY, (test) =>
  inFolder(async (scratch) => {
    succeed("deno task pack", ROOT);
    const light = {
      canvas: ["core", "canvas"],
      check: ["core", "gen", "solve", "formats", "check"],
      view: ["core", "gen", "solve", "formats", "canvas", "view"],
    };
    for (const [name, packages] of Object.entries(light)) {
      await test.step(`maze-${name} takes under 15 MB`, () => {
        const megabytes = installAlone(`${scratch}/${name}`, packages);
        assert.ok(megabytes < 15, `${megabytes} MB`);
        succeed(`node --input-type=module -e 'import "@clew/maze-${name}"'`, `${scratch}/${name}`);
      });
    }

    await test.step("A Vite project finds a path on a Tiled map", async () => {
      installAlone(`${scratch}/vite`, ["core", "solve", "formats"]);
      await checkViteProject(`${scratch}/vite`);
    });

    const folder = `${scratch}/all`;
    Deno.mkdirSync(folder);
    succeed(`${NPM_INSTALL} "$ROOT"/dist/*.tgz`, folder);
    await checkInstall(folder, "@clew/maze-");
    const { dependencies } = JSON.parse(
      Deno.readTextFileSync(`${folder}/node_modules/@clew/maze-formats/package.json`),
    );
    assert.deepEqual(
      Object.keys(dependencies).sort(),
      Object.keys(configOf("maze-formats").imports!).sort(),
    );
    assert.match(
      Deno.readTextFileSync(`${folder}/node_modules/@clew/maze-draw/text/LICENSE.txt`),
      /Bitstream/,
    );
  }));

Deno.test("The repository installs with npm", LEAKY, () =>
  inFolder(async (folder) => {
    cloneInto(folder);
    succeed(
      `mkdir app && cd app && ${NPM_INSTALL} --allow-git=root git+file://${folder}/clew`,
      folder,
    );
    await checkInstall(`${folder}/app`, "clew/");
  }));

Deno.test("A Deno project links a clone", () =>
  inFolder(async (folder) => {
    cloneInto(folder);
    Deno.mkdirSync(`${folder}/app`);
    Deno.writeTextFileSync(`${folder}/app/deno.json`, '{ "links": ["../clew"] }');
    Deno.writeTextFileSync(`${folder}/app/main.ts`, program("@clew/maze-"));
    assert.equal(succeed("deno run -q --check main.ts", `${folder}/app`).trim(), await expected());
    await checkCommand(
      `deno run -q -RWE --allow-run -c ${folder}/app/deno.json ${folder}/clew/packages/maze-cli/main.ts`,
      false,
    );
  }));
