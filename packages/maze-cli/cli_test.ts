import assert from "node:assert/strict";
import { FileError } from "@clew/maze-core";
import { toSvg } from "@clew/maze-draw";
import { defineGenerator, generate, generators } from "@clew/maze-gen";
import { solve, solvers } from "@clew/maze-solve";
import { assertRouteDrawn, assertWalls, picturesOfPdf } from "#testing/drawings.ts";
import island from "../../fixtures/island.txt" with { type: "text" };
import maze from "../../fixtures/maze.txt" with { type: "text" };
import noRoute from "../../fixtures/no_route.txt" with { type: "text" };
import { COMMANDS, runCli } from "./cli.ts";
import type { Terminal } from "./host.ts";

type Files = Record<string, string | Uint8Array>;
const text = (contents: string | Uint8Array) =>
  typeof contents === "string" ? contents : new TextDecoder().decode(contents);

const MINE = defineGenerator({
  name: "mine",
  shapes: ["square"],
  *steps(run) {
    for (let cell = 1; cell < run.maze.cellCount; cell++) {
      if (run.carve(cell, Math.min(...run.maze.adjacent(cell)))) yield;
    }
  },
});

/** Runs a command line on files in memory. A pipe feeds one command's output to the next. */
async function clew(line: string, files: Files = {}, terminal?: Terminal) {
  const result = { status: 0, out: "", err: "" };
  for (const command of line.split(" | ")) {
    const input = result.out;
    result.out = "";
    result.status = await runCli(command.split(" ").filter((word) => word && word !== "clew"), {
      out: { write: (contents) => result.out += text(contents), terminal },
      err: { write: (contents) => result.err += text(contents), terminal },
      read(path) {
        const contents = path === "-" ? input : files[path];
        if (contents === undefined) return Promise.reject(new FileError(`Cannot read ${path}`));
        return Promise.resolve(
          typeof contents === "string" ? new TextEncoder().encode(contents) : contents,
        );
      },
      load: () => Promise.resolve({ default: MINE }),
      write: (path, contents) => Promise.resolve(void (files[path] = contents)),
    });
  }
  return result;
}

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
  for (const { name } of solvers) {
    const files = { m: maze };
    const start = `solve m --algorithm ${name} --seed 1 --max-threads 2 --json`;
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
      cellSize: 4,
      unit: "mm",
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
      ["generate --output a.jpg", /Give --format/],
      ["convert m -o a.svg", /did you mean --output/],
      ["generate extra", /Unexpected argument "extra"/],
      ["solve", /needs a FILE/],
      ["solve missing", /Cannot read missing/],
      ["solve blank", /give --from and --to/],
      ["solve m --from 0,0", /not a wall/],
      ["solve m --steps -1", /whole number/],
      ["solve m --algorithm mouse_thread --max-threads 1001", /1 to 1000/],
      ["resume m", /foreign.*use clew solve/],
      ["run m", /Cannot read config: line \d+/],
      ["convert m", /Give --format/],
      ["book", /--output/],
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
    const { status, err } = await clew(example, files);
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
