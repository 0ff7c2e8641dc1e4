import assert from "node:assert/strict";
import { clew, type Files, LOCKED, text } from "../in_memory_test.ts";

const SET = "generate --size 5 --output set";
const manifestOf = (files: Files) => JSON.parse(text(files["set/manifest.json"]!));

async function assertRefused(line: string, files: Files, message: RegExp) {
  const before = { ...files };
  const { status, err } = await clew(line, files);
  assert.match(err, message, line);
  assert.deepEqual([status, files], [2, before], line);
}

for (const format of ["text", "jsonl", "tiled"]) {
  const set = `${SET} --format ${format} --split train=50,test=50`;

  Deno.test(`Shards of ${format} in any order, overlapping or not, make the set that one run makes`, async () => {
    const [whole, sharded]: [Files, Files] = [{}, {}];
    await clew(`${set} --seed s --count 30`, whole);
    await clew(`${set} --seed s --first 21 --count 10`, sharded);
    for (const shard of ["--count 12", "--first 10 --count 13", "--first 5 --count 2"]) {
      assert.equal((await clew(`${set} ${shard}`, sharded)).status, 0);
    }
    assert.deepEqual(sharded, whole);
    assert.deepEqual(
      manifestOf(whole).mazes.map(({ seed }: { seed: string }) => seed),
      Array.from({ length: 30 }, (_, at) => `s-${at + 1}`),
    );
  });

  Deno.test(`Another set of ${format} is refused, and --replace removes only the old one`, async () => {
    const [files, fresh]: [Files, Files] = [{ "set/notes.txt": "mine" }, {
      "set/notes.txt": "mine",
    }];
    await clew(`${set} --seed s --count 40`, files);
    const other = `${SET} --format ${format} --split train=90,valid=10 --seed s --count 9`;
    await assertRefused(other, files, /other options \(split .*Give --replace/);
    for (
      const flags of ["--seed t", "--braid 0.5", "--size 6", "--difficulty hard", "--corridor 2"]
    ) {
      await assertRefused(`${set} --count 2 ${flags}`, files, /other options/);
    }
    await clew(`${other} --replace`, files);
    await clew(other, fresh);
    assert.deepEqual(files, fresh);
  });
}

Deno.test("A default that is typed out is the same option", async () => {
  const files: Files = {};
  await clew(`${SET} --count 2`, files);
  const { status } = await clew(
    `${SET} --count 3 --size 5x5 --algorithm DFS --braid 0 --format text`,
    files,
  );
  assert.deepEqual([status, manifestOf(files).mazes.length], [0, 3]);
});

Deno.test("A folder with a set's files but no manifest is refused, even with --replace", async () => {
  for (const name of ["maze-0001.svg", "old/maze-0007.txt", "train.jsonl"]) {
    await assertRefused(
      `${SET} --count 2 --replace`,
      { [`set/${name}`]: "" },
      /but no manifest\.json/,
    );
  }
  await assertRefused(`${SET} --split a=1,b=1`, { "set/c.jsonl": "" }, /but no manifest\.json/);
  await assertRefused(
    `${SET} --replace`,
    { "set/manifest.json": "{}" },
    /not the manifest of a set/,
  );
});

Deno.test("An edited set is refused, and no manifest can list a file outside its set", async () => {
  const files: Files = { "keep.txt": "mine" };
  const set = `${SET} --split a=1 --seed s`;
  await clew(`${set} --count 3`, files);
  const lines = text(files["set/a.jsonl"]!);
  for (const edited of [lines.replace(/.*\n/, ""), lines + lines]) {
    await assertRefused(
      `${set} --first 4`,
      { ...files, "set/a.jsonl": edited },
      /not those that the manifest lists/,
    );
  }
  for (const path of ["../keep.txt", "notes.txt"]) {
    const manifest = text(files["set/manifest.json"]!).replace(
      '"file":"a.jsonl"',
      `"file":"${path}"`,
    );
    await assertRefused(
      `${set} --replace`,
      { ...files, "set/manifest.json": manifest },
      /cannot be part of a set/,
    );
  }
});

Deno.test("A write that fails leaves the earlier set whole", async () => {
  const files: Files = {};
  await clew(`${SET} --count 5 --seed s`, files);
  await assertRefused(`${SET} --count 9 --seed t --replace`, {
    ...files,
    "set/maze-0004.txt": LOCKED,
  }, /Cannot write set\/maze-0004\.txt/);
  await assertRefused(
    `${SET} --count 9`,
    { ...files, "set/maze-0007.txt": "mine" },
    /the manifest does not list/,
  );
});

Deno.test("--answers writes each maze with and without its solution", async () => {
  const [both, plain, solved]: [Files, Files, Files] = [{}, {}, {}];
  const set = `${SET} --count 2 --seed s --format svg`;
  await clew(`${set} --answers`, both);
  await clew(set, plain);
  await clew(`${set} --solution`, solved);
  const { file, answer } = manifestOf(both).mazes[1];
  assert.deepEqual([both[`set/${file}`], both[`set/${answer}`]], [
    plain[`set/${file}`],
    solved[`set/${file}`],
  ]);
  assert.notEqual(plain[`set/${file}`], solved[`set/${file}`]);
});
