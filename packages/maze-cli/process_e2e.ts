import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { dfs, Generation } from "@clew/maze-gen";
import { RouteFinder } from "@clew/maze-solve";
import { Supervisor } from "@clew/maze-solve/threads";
import { inFolder, shell, succeed } from "#testing/processes.ts";

Deno.test("Commands pipe, and a closed pipe ends one quietly", () =>
  inFolder((folder) => {
    assert.match(
      succeed("clew generate | clew solve - --algorithm mouse_thread", folder),
      /^Solved in \d+ moves/m,
    );
    assert.deepEqual(shell("clew generate --size 900 --seed 1 | head -c 3", folder), {
      status: 0,
      out: "###",
      err: "Seed: 1\n",
    });
  }));

Deno.test("A file past the limit is refused, from a path and from a pipe", () =>
  inFolder((folder) => {
    for (
      const command of [
        "truncate -s 300M big && clew solve big",
        "clew solve - < big",
        "clew solve /dev/zero",
      ]
    ) {
      const { status, err } = shell(command, folder);
      assert.equal(status, 2);
      assert.match(err, /limit is 256 MiB/);
    }
  }));

Deno.test("Runs save to files and load again, and a failed save leaves the old file whole", () =>
  inFolder(async (folder) => {
    const path = `${folder}/run.json`;
    Deno.writeTextFileSync(`${folder}/maze.txt`, "e..\r\n.#.\r\n..x");
    const maze = await Maze.fromTxt(`${folder}/maze.txt`);
    const runs = [[new RouteFinder(maze), RouteFinder], [new Supervisor(maze), Supervisor], [
      dfs({ width: 4, height: 4 }),
      Generation,
    ]] as const;
    for (const [run, kind] of runs) {
      run.maxSteps = 2;
      await run.run();
      await run.save(path);
      assert.deepEqual((await kind.load(path)).toJSON(), run.toJSON());
    }
    await assert.rejects(RouteFinder.load(`${folder}/none`), { name: "FileError" });

    const before = Deno.readTextFileSync(path);
    const flags = "generate --size 1500 --format text --output run.json";
    // The limit on a file's size makes the write fail part of the way through.
    const { status, err } = shell(
      `trap '' XFSZ; ulimit -f 8192; deno run -A -c "$ROOT/deno.json" "$ROOT/tools/clew.ts" ${flags}`,
      folder,
    );
    assert.deepEqual([status, Deno.readTextFileSync(path)], [2, before]);
    assert.match(err, /Cannot write run.json/);
    assert.equal([...Deno.readDirSync(folder)].length, 2);
  }));

Deno.test("However a threaded run ends, the process exits by itself", () =>
  inFolder((folder) => {
    const broken = (source: string) =>
      `const Real = Worker; globalThis.Worker = class extends Real { constructor(_, options) { ${source} } };`;
    const endings = [
      ["solved", "", "await start().run()"],
      ["no-route", "", 'await start({}, Maze.parse("e..#x")).run()'],
      [
        "paused",
        "const run = start(); for await (const _ of run) if (run.steps > 99) break;",
        "run",
      ],
      ["TimeoutError", "", "await start({ signal: AbortSignal.timeout(100) }, large).run()"],
      [
        "ThreadError",
        broken('super("data:text/javascript,onmessage = () => { throw 1 }", options)'),
        "await start().run()",
      ],
      ["ThreadError", broken('throw new Error("none left")'), "await start().run()"],
    ];
    for (const [expected, before, outcome] of endings) {
      Deno.writeTextFileSync(
        `${folder}/main.js`,
        `import { Maze } from "@clew/maze-core";
        import { generate } from "@clew/maze-gen";
        import { Supervisor } from "@clew/maze-solve/threads";
        const [small, large] = [20, 400].map((side) => generate({ algorithm: "prim", width: side, height: side, ends: "corners" }));
        const start = (options, maze = small) => new Supervisor(maze, options);
        try { ${before} console.log((${outcome}).status) } catch (error) { console.log(error.name) }`,
      );
      assert.equal(
        succeed('timeout 60 deno run -q -c "$ROOT/deno.json" main.js', folder).trim(),
        expected,
      );
    }
  }));

Deno.test("Other programs open the SVG, the PDF and the Tiled map", () =>
  inFolder((folder) => {
    succeed(
      `clew generate --shape polar --solution --heat-map --title '<a> & "b"' --output maze.svg && rsvg-convert maze.svg -o svg.png`,
      folder,
    );

    succeed(
      "clew book --count 2 --size 5 --grow-to 9x7 --seed '(s)' --title 'Café \\ <b>' --output book.pdf",
      folder,
    );
    assert.match(
      succeed("pdftotext book.pdf -", folder),
      /Café \\ <b>.*Maze 1.*Seed \(s\)-1.*5 x 5.*Seed \(s\)-2.*9 x 7.*Solutions/s,
    );
    assert.equal(succeed("pdfimages -list book.pdf | tail -n +3", folder), "");
    succeed(
      `clew generate --title Лабиринт --font "$(fc-match -f '%{file}' 'DejaVu Sans')" --output font.pdf`,
      folder,
    );
    assert.match(succeed("pdftotext font.pdf -", folder), /Лабиринт/);

    succeed("clew generate --size 7x4 --seed 1 --output level.tmj", folder);
    succeed(
      "QT_QPA_PLATFORM=offscreen tmxrasterizer --hide-layer ends level.tmj level.png",
      folder,
    );
    assert.equal(
      succeed("clew convert level.png --format text", folder),
      succeed("clew generate --size 7x4 --seed 1", folder),
    );
  }));

Deno.test("A student's algorithms run from their files, resume, and are checked", () =>
  inFolder((folder) => {
    const write = (name: string, body: string) =>
      Deno.writeTextFileSync(
        `${folder}/${name}`,
        `import { defineSolver } from "@clew/maze-solve";\nexport default defineSolver({ name: "mine", *steps(run) { ${body} } });`,
      );
    write(
      "east.ts",
      "while (run.maze.neighbours(run.position).length) if (run.move(Math.max(...run.maze.neighbours(run.position)))) yield;",
    );
    write("spin.ts", "while (run.position >= 0);");
    write("typo.ts", "while (");
    assert.match(
      succeed(
        "echo e...x | clew solve - --algorithm ./east.ts --steps 1 --save r && clew resume r --algorithm ./east.ts",
        folder,
      ),
      /Solved in 4 moves/,
    );
    assert.match(shell("clew resume r", folder).err, /give it in --algorithm/);

    const { status, out } = shell("clew check east.ts --json", folder);
    const { command, fault } = JSON.parse(out).reports[0].findings[0].counterexample;
    assert.deepEqual([status, /still running/.test(fault)], [1, true]);
    assert.match(succeed(command, folder), /Paused after/);
    assert.match(shell("clew check spin.ts", folder).out, /a loop that takes no step/);
    assert.match(shell("clew check typo.ts", folder).err, /^clew: Cannot check typo.ts: line 2: /);
    assert.match(shell("clew generate --algorithm ./east.ts", folder).err, /exports no generator/);
  }));
