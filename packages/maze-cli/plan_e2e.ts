// The YAML library reads the environment, so these tests need a permission.

import assert from "node:assert/strict";
import { clew, type Files } from "./in_memory_test.ts";

const DOT =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 1"><rect width="9" height="1"/></svg>';

async function book(plan: string, flags = "") {
  const files: Files = { "in/plan.yaml": plan, "in/dot.svg": DOT, "in/mask.txt": "..#\n..." };
  const result = await clew(`book in/plan.yaml --output b.pdf --json ${flags}`, files);
  return { ...result, pdf: files["b.pdf"], json: result.out && JSON.parse(result.out) };
}

Deno.test("A plan with one section, or none, makes the book that its flags do", async () => {
  const files: Files = { "dot.svg": DOT };
  await clew(
    "book --seed 007 --count 3 --size 6 --grow-to 8 --difficulty rising --no-cover --start-picture dot.svg --output b.pdf",
    files,
  );
  const top = "seed: 007\nno-cover: true\nstart-picture: dot.svg\n";
  const keys = ["count: 3", "size: 6", "grow-to: 8", "difficulty: rising"];
  for (const rest of [keys.join("\n"), `sections:\n  - { ${keys.join(", ")} }`]) {
    assert.deepEqual((await book(top + rest)).pdf, files["b.pdf"]);
  }
});

Deno.test("A section overrides a flag, a flag the top, and the numbers run on", async () => {
  const { json } = await book(
    `seed: s
size: 4
count: 2
mask: mask.txt
sections:
  - text: No mazes here.
  - chapter: One
  - { size: 9, count: 1 }
  - { shape: polar, mask: "", count: 1, seed: own }`,
    "--size 6",
  );
  assert.deepEqual(
    json.puzzles.map(({ number, seed, size }: Record<string, string>) =>
      `${number} ${seed} ${size}`
    ),
    ["1 s-1 6x6", "2 s-2 6x6", "3 s-3 9x9", "4 own-4 6"],
  );
});

Deno.test("A section can undo a switch at the top", async () => {
  const plan = (top: string, own: string) =>
    book(`{ seed: 1, size: 4, count: 1, ${top} sections: [{ ${own} }] }`);
  const { pdf } = await plan("", "caption: Hi");
  assert.ok(pdf);
  assert.deepEqual((await plan("no-caption: true,", "caption: Hi")).pdf, pdf);
  assert.deepEqual((await plan("no-arrows: true,", "caption: Hi, no-arrows: false")).pdf, pdf);
  for (
    const top of ["start-picture: dot.svg", "style: tubes", "cell-size: 5mm", "heat-map: true"]
  ) {
    const off = top.replace(/ .*/, top.endsWith("true") ? " false" : ' ""');
    assert.deepEqual((await plan(`${top},`, `caption: Hi, ${off}`)).pdf, pdf, top);
  }
});

Deno.test("A section that takes a default away takes its details too", async () => {
  const plan = (top: string, own = "") =>
    book(`{ seed: 1, size: 12, ${top} sections: [{ count: 1, ${own} }] }`);
  const { pdf } = await plan("");
  assert.ok(pdf);
  for (
    const [top, key] of [
      ["rooms: 2, room-size: 2-3,", "rooms"],
      ["algorithm: growing_tree, pick: oldest,", "algorithm"],
      ["floors: 2, stairs: 3,", "floors"],
      ["mask: mask.txt, invert-mask: true, bridge: true,", "mask"],
      ["mask-text: I, mask-font: mask.txt, bridge: true,", "mask-text"],
    ]
  ) {
    const result = await plan(top!, `${key}: ""`);
    assert.deepEqual(result.pdf, pdf, `${key}: ${result.err}`);
  }
});

Deno.test("Two sections that rise over the same boards have other mazes", async () => {
  const { json } = await book("size: 5\ncount: 2\ndifficulty: rising\nsections: [{}, {}]");
  assert.equal(new Set(json.puzzles.map(({ seed }: { seed: string }) => seed)).size, 4);
});

Deno.test("An error in a plan is reported with its line, and nothing is written", async () => {
  const slips: [string, RegExp][] = [
    ["  - cuont: 3", /4: Unknown key "cuont" \(did you mean count\?\)/],
    ["  - growTo: 9", /4: .*did you mean grow-to/],
    ["  - paper: a5", /4: paper belongs at the top/],
    ["text: Hello", /4: text belongs in a section/],
    ["  - count: 1\n    size: big", /5: Cannot use --size "big"/],
    ["  - count: 1\n    shape: hexx", /5: .*hex/],
    ["  - count: 1\n    style: pipes", /5: Cannot use --style/],
    ["  - colors: wall=navy\n  - colors: wall=nav", /5: Cannot use wall colour/],
    ["  - count: 1\n    per-page: 99", /5: Cannot use --per-page/],
    ["  - count: 1\n    heading: No. {m}", /5: .*\{m\}/],
    ["  - count: 1\n    heading: 答 {n}", /5: .*no "答"/],
    ["  - count: 1\n    chapter: 答", /5: .*no "答"/],
    ["  - count: 1\n    mask: cat.png", /5: Cannot read in\/cat.png/],
    ["  - count: 1\n    start-picture: mask.txt", /5: in\/mask.txt: Cannot use the picture/],
    ["  - count: 1\n    no-arrows: perhaps", /5: .*true or false/],
    ["  - heading: {n}", /4: .*\{n\} in it needs quotes/],
    ["  - heading: {n} of 9", /4: .*\{n\} in it needs quotes/],
    ["  - { heading: Maze {n} }", /4: .*\{n\} in it needs quotes/],
    ["  - { text: Hello, you }", /4: .*comma/],
    ["  - chapter: Part 1: Easy", /4: .*colon/],
    ["  - chapter: Book #2", /4: .*comment/],
    ["  - heading: Maze #{n}", /4: .*comment/],
    ["  - { shape: hex, rooms: 2 }", /4: .*rooms/],
    ["  - 12", /4: a section must consist of keys and values/],
    ["paper: 6x9", /4: Cannot use --paper/],
    ["seed: 2", /4: .*unique/],
  ];
  for (const [lines, message] of slips) {
    const { status, err, pdf } = await book(`seed: 1\nsections:\n  - count: 1\n${lines}`);
    assert.deepEqual([status, pdf], [2, undefined], lines);
    assert.match(err, new RegExp(`^clew: in/plan.yaml, line ${message.source}`));
  }
  assert.match((await book("section:\n  - count: 1")).err, /line 1: .*did you mean sections/);
  assert.match((await book("sections: [{ count: 600 }, { count: 600 }]")).err, /1200 mazes/);
  assert.match((await book("")).err, /a plan must consist of keys and values/);
});

Deno.test("A warning names its page and a flag, on standard error and in the JSON", async () => {
  const { status, err, json } = await book("{ size: 40, paper: a5, per-page: 36, count: 2 }");
  assert.equal(status, 0);
  assert.match(json.warnings.join("\n"), /^On page 2, passages .* reduce --per-page\.$/m);
  for (const warning of json.warnings) assert.ok(err.includes(`Warning: ${warning}\n`));
});

Deno.test("A wrong flag is not blamed on a line of the plan", async () => {
  const files = { "plan.yaml": "sections: [{ style: tubes }, { count: 1 }]" };
  const { err } = await clew("book plan.yaml --style pipes --output b.pdf", files);
  assert.match(err, /^clew: Cannot use --style "pipes"/);
});
