import assert from "node:assert/strict";
import { toSvg } from "@clew/maze-draw";
import { toGraph, toRows } from "@clew/maze-formats";
import { generate, generators } from "@clew/maze-gen";
import { solve, solvers } from "@clew/maze-solve";
import { assertRouteDrawn, assertWalls, picturesOfPdf } from "#testing/drawings.ts";
import island from "../../fixtures/island.txt" with { type: "text" };
import maze from "../../fixtures/maze.txt" with { type: "text" };
import noRoute from "../../fixtures/no_route.txt" with { type: "text" };
import { COMMANDS } from "./cli.ts";
import { clew, type Files, text } from "./in_memory_test.ts";

Deno.test("generate prints the library's maze, and reports the seed that repeats it", async () => {
  const { out, err } = await clew("generate --algorithm prim --size 7x4");
  assert.equal(
    out,
    `${generate({ algorithm: "prim", width: 7, height: 4, seed: /Seed: (\d+)/.exec(err)![1] })}`,
  );
  const options =
    "--shape hex --size 5 --seed -1 --braid 0.5 --ends 0,0:4,4 --algorithm growing-tree --pick newest=3,oldest=1";
  const expected = generate({
    shape: "hex",
    width: 5,
    height: 5,
    seed: -1,
    braid: 0.5,
    ends: [20, 4],
    algorithm: "growing_tree",
    pick: { newest: 3, oldest: 1 },
  });
  assert.deepEqual(JSON.parse((await clew(`generate ${options}`)).out), expected.toJSON());
  assert.equal(
    (await clew("generate --mask m | analyze - --json", { m: "..#\n..." })).out.match(
      /"cells":(\d+)/,
    )![1],
    "11",
  );
});

Deno.test("solve prints one JSON object, and its exit status tells the outcome", async () => {
  const { status, out } = await clew("solve m --json", { m: "e.#\n#.x" });
  assert.deepEqual([status, JSON.parse(out)], [0, {
    status: "solved",
    moves: 3,
    unit: "tiles",
    steps: 4,
    route: [[0, 1], [1, 1], [1, 0], [2, 0]],
  }]);
  for (
    const [flags, m, expected, exit] of [["", noRoute, "no-route", 1], [
      "--algorithm wall",
      island,
      "gave-up",
      1,
    ], ["--steps 2", maze, "paused", 0]] as const
  ) {
    const result = await clew(`solve m --json ${flags}`, { m });
    assert.deepEqual([JSON.parse(result.out).status, JSON.parse(result.out).moves, result.status], [
      expected,
      null,
      exit,
    ]);
  }
});

Deno.test("Every solver pauses, saves and resumes to the result of an unbroken run", async () => {
  for (const { name, threaded } of solvers) {
    const files = { m: maze };
    const start = `solve m --algorithm ${name} --seed 1 ${
      threaded ? "--max-threads 2" : ""
    } --json`;
    await clew(`${start} --steps 9 --save r`, files);
    assert.equal(
      JSON.parse((await clew("resume r --steps 5 --save r --json", files)).out).steps,
      14,
    );
    assert.equal((await clew("resume r --json", files)).out, (await clew(start, files)).out, name);
  }
});

Deno.test("A generation pauses, saves and resumes", async () => {
  const files = {};
  assert.deepEqual((await clew("generate --seed 1 --steps 30 --save r", files)).out, "");
  assert.equal((await clew("resume r", files)).out, (await clew("generate --seed 1")).out);
});

Deno.test("run does a config's job", async () => {
  const { out } = await clew("run c --seed 1 --json", { c: "100\n20\nrec\nA*" });
  assert.equal(
    out,
    (await clew(
      "generate --algorithm rec --size 5 --seed 1 --format json | solve - --algorithm astar --json",
    )).out,
  );
});

Deno.test("convert writes each format, by name or by extension", async () => {
  const files: Files = { m: maze };
  const starts = {
    "a.txt": "#e#",
    "a.JSON": '{"format"',
    "a.asc": "+---+",
    "a.csv": "1,2,1",
    "a.tmj": '{"type":"map"',
    "a.png": "\ufffdPNG",
    "a.svg": "<svg",
    "a.pdf": "%PDF",
  };
  for (const [name, start] of Object.entries(starts)) {
    assert.equal((await clew(`convert m --output ${name}`, files)).status, 0);
    assert.ok(text(files[name]!).startsWith(start), name);
  }
  assert.ok(files["a.tiles.png"]);
  assert.equal((await clew("convert a.png --format text", files)).out, maze);
  assert.equal((await clew("convert m --format text --solution", { m: noRoute })).status, 1);
});

Deno.test("The drawing flags reach the picture", async () => {
  const flags =
    "--solution --heat-map --no-arrows --colors wall=navy --cell-size 4mm --wall-thickness 1 --title T";
  const drawn = generate({ width: 5, height: 5, seed: 1 });
  assert.equal(
    (await clew(`generate --size 5 --seed 1 --format svg ${flags}`)).out,
    toSvg(drawn, {
      route: solve(drawn).route,
      heatMap: true,
      arrows: false,
      colors: { wall: "navy" },
      cellSize: "4mm",
      wallThickness: 1,
      title: "T",
    }),
  );
});

Deno.test("book prints mazes that grow, each from its own seed, and their solutions", async () => {
  const files: Files = {};
  await clew(
    "book --count 2 --size 4 --grow-to 6x5 --seed s --colors wall=#000080,route=#ff0000 --output b.pdf",
    files,
  );
  const solutions = picturesOfPdf(files["b.pdf"] as Uint8Array).slice(-2);
  [[4, 4], [6, 5]].forEach(([width, height], index) => {
    const puzzle = generate({ width, height, seed: `s-${index + 1}` });
    const inColor = (color: string) => solutions[index]!.inks.filter((ink) => ink.color === color);
    assertWalls(puzzle, inColor("#000080"));
    assertRouteDrawn(puzzle, solve(puzzle).route, inColor("#ff0000"));
  });
});

Deno.test("With --origin top, places are given and printed as a CSV has them", async () => {
  const files = { m: "0,0,1\n1,0,0\n" };
  for (const ends of ["--from 0,0 --to 2,1", "--from 0 0 --to 2 1"]) {
    const { route } = JSON.parse((await clew(`solve m ${ends} --origin top --json`, files)).out);
    assert.deepEqual(route, [[0, 0], [1, 0], [1, 1], [2, 1]]);
  }
});

Deno.test("A space does for a comma, as PowerShell passes one", async () => {
  const flags =
    "--size 4 --seed 1 --algorithm growing_tree --ends 0,0:3,2 --pick newest=1,oldest=2 --colors wall=navy,exit=red --format svg";
  const [commas, spaces] = [
    await clew(`generate ${flags}`),
    await clew(`generate ${flags.replaceAll(",", " ")}`),
  ];
  assert.deepEqual([spaces, commas.status], [commas, 0]);
});

Deno.test("An ambiguous file is refused, with the flags for each reading", async () => {
  const files = {
    m: "2 1 1\n0 0 1\n3 1 1",
    water: "#####\nS ~ E\n# ~ #\n#   #\n#####",
    two: "A.S\n.#.\n..B",
  };
  for (
    const [line, moves] of [["m", [2, 6]], ["water", [4, 8]], ["two --origin top", [2, 4]]] as const
  ) {
    const { status, out, err } = await clew(`solve ${line} --json`, files);
    assert.deepEqual([status, out], [2, ""]);
    const advice = [...err.matchAll(/give (--.*?)\.(?= If|\n)/g)].map(([, flags]) =>
      flags!.replaceAll("'", "")
    );
    const results = await Promise.all(
      advice.map((flags) => clew(`solve ${line} ${flags} --json`, files)),
    );
    assert.deepEqual(results.map(({ out }) => JSON.parse(out).moves), moves, err);
  }
});

Deno.test("A set is a maze a line, each from its own seed, and splits with --first", async () => {
  const set = async (flags: string) =>
    (await clew(`generate --size 4x3 --seed s --solution --format jsonl ${flags}`)).out.trim()
      .split("\n").map((line) => JSON.parse(line));
  const all = await set("--count 5 --tiles");
  assert.deepEqual(await set("--count 2 --first 4 --tiles"), all.slice(3));
  for (const { seed, route, rows, tileRoute, ...graph } of all) {
    const again = generate({ width: 4, height: 3, seed });
    assert.deepEqual([graph, route, rows], [
      toGraph(again),
      [...solve(again).route],
      toRows(again),
    ]);
    const tiles = again.toTiles();
    assert.deepEqual(tileRoute.map((place: never) => tiles.cellAt(place)), [...solve(tiles).route]);
  }
  assert.deepEqual([all[4].seed, all[0].cells[0], (await set("--origin top"))[0].cells[0]], [
    "s-5",
    { x: 0, y: 2 },
    { x: 0, y: 0 },
  ]);
});

Deno.test("--distinct finds all 15 mazes of 3 x 2, and then says that there are no more", async () => {
  const { status, out, err } = await clew(
    "generate --size 3x2 --algorithm wilson --seed 1 --count 99 --distinct",
  );
  const walls = out.trim().split("\n").map((line) => `${JSON.parse(line).edges}`);
  assert.deepEqual([status, walls.length, new Set(walls).size], [1, 15, 15]);
  assert.match(err, /Stopped at 15 distinct mazes/);
});

Deno.test("A set in another format is numbered files in a folder", async () => {
  const files: Files = {};
  await clew("generate --size 3 --seed s --count 2 --first 9 --format csv --output set", files);
  assert.deepEqual(Object.keys(files), [
    "set/maze-0009.csv",
    "set/maze-0010.csv",
    "set/manifest.json",
  ]);
  assert.equal(
    files["set/maze-0010.csv"],
    (await clew("generate --size 3 --seed s-10 --format csv")).out,
  );
});

Deno.test("What the flags already decide is refused before the seed is told, and so before any work", async () => {
  for (
    const flags of [
      "--size 9000 --output b.pdf",
      "--size 5793x5793 --algorithm wilson --output a.csv",
      "--shape hex --size 5000 --output a.csv",
      "--size 900 --colors wall=blakc --output a.svg",
    ]
  ) {
    const { status, err } = await clew(`generate ${flags}`);
    assert.deepEqual([status, /^clew: Cannot/.test(err)], [2, true], err);
  }
});

Deno.test("What may surprise is said on standard error, and no name steers the terminal", async () => {
  const files: Files = {};
  await clew("generate --output level:1.tmj", files);
  assert.ok(
    files[JSON.parse(text(files["level:1.tmj"]!)).tilesets[0].image] &&
      "level_1.tiles.png" in files,
  );
  assert.match(
    (await clew("generate --steps 1 --save a$b.json", files)).err,
    /clew resume 'a\$b.json'/,
  );
  for (
    const line of [
      "solve \x1b[2J",
      "generate --steps 1 --save \x1b[2J",
      "generate --output \x1b[2J.tmj",
    ]
  ) {
    const { err } = await clew(line);
    assert.deepEqual([err.includes("\x1b"), err.includes("\\u001b[2J")], [false, true]);
  }
});

Deno.test("Bad input gets one message that names the cause, and status 2", async () => {
  for (
    const [line, message] of [
      ["solv m", /did you mean solve/],
      ["generate --sede 1", /did you mean --seed/],
      ["generate --algorithm kruskl", /did you mean kruskal/],
      ["generate --size big", /--size "big"/],
      ["generate --size 99999x99999", /limit/],
      ["generate --size", /needs a value/],
      ["generate --shape polar --size 3x4", /rings/],
      ["generate --shape hex --algorithm eller", /square/],
      ["generate --format csv --solution", /--solution with csv/],
      ["generate --output a.jpg", /Unknown extension ".jpg": give --format/],
      ["generate --output a.npy", /Unknown extension ".npy"/],
      ["generate --count 2 --output set.jsnl", /Unknown extension ".jsnl"/],
      ["book --output b.txt", /must be a .pdf/],
      ["solve m --max-threads 2", /--max-threads.*threaded solvers/],
      ["generate --seed --animate", /--seed needs a value/],
      ["generate --bridge=no", /unknown option '--bridge=no'/],
      ["generate --style cut --no-arrows --format svg", /--no-arrows with cut/],
      ["convert m -o a.svg", /unknown option '-o'/],
      ["generate extra", /too many arguments/],
      ["solve", /missing required argument 'FILE'/],
      ["solve missing", /Cannot read missing/],
      ["solve blank", /give --from and --to/],
      ["solve m --from 0,0", /not a wall/],
      ["solve m --steps -1", /whole number/],
      ["solve m --algorithm mouse_thread --max-threads 1001", /1 to 1000/],
      ["resume m", /Cannot load this file: .*use clew solve/],
      ["run m", /Cannot read config: line \d+/],
      ["convert m", /give --format/],
      ["book", /--output/],
      ["book --output - --json", /both the book and --json/],
      ["book --output b.pdf --inside-margin wide", /--inside-margin "wide"/],
      ["book --output b.pdf --cell-size 3in", /reduce --cell-size to about [\d.]+pt/],
      ["book --output b.pdf --caption {sede}", /"{sede}".*{seed}/],
      ["generate --difficulty rising", /--difficulty "rising"/],
      ["generate --difficulty 1.5", /from 0 to 1/],
      ["convert m --style pipes --format svg", /walls, tubes/],
      ["generate --dpi 300 --format svg", /--dpi with svg/],
      ["generate --dpi 9000 --format png", /pixels as a bitmap.*--cell-size/],
      ["generate --mask-text 迷", /give --mask-font/],
      ["generate --mask-text A --shape polar", /polar/],
      ["generate --mask m --mask-text A", /both/],
      ["convert m --output a.gif", /records a run/],
      ["solve m --output a.svg", /must be a .gif/],
      ["book --output b.pdf --title 迷路", /give --font/],
    ] as const
  ) {
    const { status, out, err } = await clew(line, { m: maze, blank: "0,0\n0,0" });
    assert.deepEqual([status, out], [2, ""], line);
    assert.match(err, /^clew: .*\n$/);
    assert.match(err, message);
  }
});

Deno.test("The help lists every algorithm, and its examples work", async () => {
  const help = (await clew("generate --help")).out + (await clew("help solve")).out;
  for (const { name } of [...generators, ...solvers]) {
    assert.match(help, new RegExp(`\\b${name}\\b`));
  }
  assert.match((await clew("--version")).out, /^clew \d+\.\d+\.\d+\n$/);
  const files = { "maze.txt": maze, "config.txt": "100\n10\ndfs\nwall" };
  for (const example of COMMANDS.flatMap(({ examples }) => examples)) {
    // These need permissions or more files, so other tests try them.
    if (/plan\.yaml|clew (check|score)/.test(example)) continue;
    const { status, err } = await clew(example.replace(/--count \d+/, "--count 3"), files);
    assert.equal(status, 0, `${example}: ${err}`);
  }
});

Deno.test("Colour and animation are only for a terminal", async () => {
  const files = { m: "e.x" };
  const screen = { columns: 40, rows: 10, color: true };
  assert.ok(!(await clew("solve m", files)).out.includes("\x1b"));
  assert.ok(!(await clew("solve m", files, { ...screen, color: false })).out.includes("\x1b"));
  const { out, err } = await clew("solve m --animate", files, screen);
  assert.ok(out.includes("\x1b["));
  assert.deepEqual(err.match(/step \d/g), ["step 1", "step 2", "step 3"]);
  assert.match((await clew("generate --format png", {}, screen)).err, /to a terminal/);
});

Deno.test("/dev/stdout is standard output, for a maze and for a save", async () => {
  for (const flag of ["--output", "--save", "--format tiled --output"]) {
    const line = `generate --size 3 --seed 1 ${flag}`;
    assert.deepEqual(await clew(`${line} /dev/stdout`), await clew(`${line} -`));
  }
});

Deno.test("A book that is too large is refused before its first maze", async () => {
  const files: Files = {};
  const { status, err } = await clew("book --count 9 --size 1000 --output b.pdf", files, {
    columns: 80,
    rows: 24,
    color: false,
  });
  assert.deepEqual([status, /its first 9 mazes have/.test(err), /1 of 9/.test(err)], [
    2,
    true,
    false,
  ]);
});
