import assert from "node:assert/strict";
import { clew, type Files } from "../in_memory_test.ts";

type Tile = { row: number; column: number };

const SET = "generate --size 4 --count 8 --seed s --braid 0.5 --split train=1,test=1";
const parseLines = (lines: string) => lines.trimEnd().split("\n").map((line) => JSON.parse(line));
const formatLines = (lines: unknown[]) =>
  lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join("");

Deno.test("score counts each kind of failure for each split, and lists it", async () => {
  const { out: set } = await clew(`${SET} --solution --tiles`);
  const [right, tiles, long, short, malformed, broken, twice, missing] = parseLines(set);
  const predictions = formatLines([
    { seed: right.seed, route: right.route },
    { seed: tiles.seed, tileRoute: tiles.tileRoute },
    { seed: long.seed, route: [...long.route.slice(0, 2), ...long.route] },
    { seed: short.seed, route: short.route.slice(0, -1) },
    { seed: malformed.seed, moves: "go left" },
    `{"seed":"${broken.seed}","route":[0,`,
    twice,
    twice,
    { seed: "other", moves: "E" },
  ]);
  const files = { set, predictions };
  const { total, splits, results, unmatched } = JSON.parse(
    (await clew("score set predictions --json", files)).out,
  );
  assert.deepEqual(total, {
    mazes: 8,
    legal: 4,
    reachesExit: 3,
    shortest: 2,
    missing: 1,
    malformed: 3,
    meanExtraMoves: 2 / 3,
  });
  for (const name of ["train", "test"]) {
    assert.equal(
      splits[name].mazes,
      parseLines(set).filter(({ split }) => split === name).length,
    );
  }
  assert.deepEqual(results[3].firstError, {
    move: short.route.length - 2,
    reason: "it does not end at the exit",
  });
  assert.deepEqual(unmatched, [{ line: 9, error: 'the set has no maze with the seed "other"' }]);

  const { status, out } = await clew("score set predictions", files);
  assert.equal(status, 0);
  assert.match(out, /^all +8 +4 \(50\.0%\) +3 \(37\.5%\) +2 \(25\.0%\) +0\.67 +1 +3$/m);
  assert.match(out, new RegExp(`Missing:\n  ${missing.seed}\n`));
  assert.match(
    out,
    new RegExp(
      `Malformed:\n  ${malformed.seed}: line 5: .*\n  ${broken.seed}: line 6: it is not JSON\n  ${twice.seed}: line 7: line 8 has the same seed`,
    ),
  );
});

Deno.test("A set is not scored with a generator's file that has changed", async () => {
  const files: Files = { "./mine.ts": "", predictions: '{ "seed": "s-1", "moves": "N" }' };
  await clew("generate --count 1 --seed s --algorithm ./mine.ts --format svg --output set", files);
  files["./mine.ts"] = "// Changed.";
  const { status, err } = await clew("score set predictions --algorithm ./mine.ts", files);
  assert.deepEqual([status, /differs from the file/.test(err)], [2, true]);
});

Deno.test("A set goes to standard output as lines, and never to a folder with a file's name", async () => {
  assert.equal((await clew("generate --count 2 --output -")).out.trim().split("\n").length, 2);
  const files: Files = {};
  const { status, err } = await clew("generate --count 2 --output class.pdf", files);
  assert.deepEqual([status, /clew book/.test(err), files], [2, true, {}]);
});

Deno.test("A set of pictures is scored through its manifest, whatever its options", async () => {
  for (
    const options of [
      "",
      "--difficulty hard",
      "--shape hex",
      "--rooms 1 --ends farthest",
      "--algorithm ./mine.ts",
      "--corridor 2",
      "--mask mask",
    ]
  ) {
    const files: Files = { "./mine.ts": "", mask: "#....\n.....\n.....\n....#" };
    const set = `generate ${
      options.includes("mask") ? "" : "--size 7"
    } --count 4 --seed s --split a=1,b=1 ${options}`;
    assert.equal(
      (await clew(`${set} --format svg --output pictures --answers`, files)).status,
      0,
      options,
    );
    files.predictions = (await clew(`${set} --fields route,split`, files)).out;
    const { out, err } = await clew(
      `score pictures predictions --json ${options.includes("mine") ? options : ""}`,
      files,
    );
    assert.equal(out && JSON.parse(out).total.shortest, 4, `${options}: ${err}`);
    const pictures = Object.keys(files).filter((name) => name.endsWith(".svg"));
    const answers = pictures.filter((name) => name.includes(".answer"));
    assert.deepEqual([pictures.length, answers.length], [8, 4]);
    for (const name of answers) {
      assert.ok(files[name]!.length > files[name.replace(".answer", "")]!.length);
    }
  }
});

Deno.test("score refuses a set that it cannot read, and names the line", async () => {
  const { out: set } = await clew(SET);
  for (
    const [contents, expected] of [["", /it has no mazes/], [`${set}{`, /line 9 is not JSON/], [
      set + set,
      /line 9 has the seed of an earlier line/,
    ], ['{"seed":"s-1","moves":"E"}', /give the set before the predictions/]] as const
  ) {
    const { status, err } = await clew("score set predictions", { set: contents, predictions: "" });
    assert.equal(status, 2);
    assert.match(err, expected);
  }
});

Deno.test("Predictions that are one JSON array are refused, and not scored as missing", async () => {
  const files = {
    set: (await clew(SET)).out,
    predictions: '[\n  { "seed": "s-1", "moves": "E" }\n]',
  };
  const { status, err } = await clew("score set predictions", files);
  assert.deepEqual([status, /one JSON array/.test(err)], [2, true]);
});

Deno.test("A folder of lines is scored as its files are, and a set that lacks a field is refused", async () => {
  const files: Files = {};
  await clew(`${SET} --fields rows,tileRoute --output set`, files);
  const lines = parseLines(`${files["set/train.jsonl"]}${files["set/test.jsonl"]}`);
  const letterOf = (from: Tile, to: Tile) =>
    to.row < from.row ? "N" : to.row > from.row ? "S" : to.column < from.column ? "W" : "E";
  files.moves = formatLines(
    lines.map(({ seed, tileRoute }) => ({
      seed,
      moves: tileRoute.slice(1).map((tile: Tile, at: number) => letterOf(tileRoute[at], tile)).join(
        "",
      ),
    })),
  );
  const { total, splits } = JSON.parse((await clew("score set moves --json", files)).out);
  assert.deepEqual([total.shortest, Object.keys(splits)], [8, ["test", "train"]]);
  files.routes = formatLines(lines.map(({ seed }) => ({ seed, route: [0] })));
  const { status, err } = await clew("score set routes", files);
  assert.deepEqual([status, /needs the fields edges/.test(err)], [2, true]);
});
