import assert from "node:assert/strict";
import {
  LimitError,
  Maze,
  MultipleExitError,
  NoEntranceError,
  NoExitError,
  RaggedMazeError,
} from "@clew/maze-core";
import { RouteFinder, solve } from "@clew/maze-solve";
import { DIALECTS } from "#testing/dialects.ts";
import { savedForms } from "#testing/saved_forms.ts";
import characters from "../../../fixtures/formats/characters.txt" with { type: "text" };
import lineArt from "../../../fixtures/formats/line_art.txt" with { type: "text" };
import matrix from "../../../fixtures/formats/matrix.csv" with { type: "text" };
import micromouse from "../../../fixtures/formats/micromouse.txt" with { type: "text" };
import movingAi from "../../../fixtures/formats/moving_ai.map" with { type: "text" };
import pacMan from "../../../fixtures/formats/pacman.lay" with { type: "text" };
import { AmbiguousMazeError, readMaze, type ReadOptions, toPng } from "../mod.ts";

/** Size, entrance, exit and the shortest route. */
async function facts(contents: string | Uint8Array, options?: ReadOptions) {
  const maze = await readMaze(contents, {
    onDoubt: (sentence) => assert.fail(sentence),
    ...options,
  });
  const ends = [maze.entrance, maze.exit].map(({ cell }) => maze.coordinateOf(cell));
  return `${maze.width}x${maze.height} ${ends.join(" ")} ${solve(maze).moves}`;
}

const at = (x: number, y: number) => ({ x, y });

for (
  const [kind, text, expected, options] of [
    ["Clew's text", "e.#\n#.x\n", "3x2 (0, 1) (2, 0) 3"],
    ["a character grid", characters, "7x5 (0, 3) (6, 1) 8"],
    ["a Pac-Man layout", pacMan, "7x5 (1, 3) (5, 1) 6"],
    ["line art with gaps", lineArt, "3x2 (0, 1) (2, 0) 3"],
    ["a micromouse file", micromouse, "3x2 (0, 0) (1, 1) 2"],
    ["a matrix", matrix, "4x3 (0, 2) (0, 0) 6"],
    ["a Moving AI map", movingAi, "5x3 (0, 2) (2, 2) 6", { from: at(0, 2), to: at(2, 2) }],
  ] as const
) {
  Deno.test(`readMaze() reads ${kind}, however it was saved`, async () => {
    const forms = {
      ...savedForms(text),
      title: `Maze number 1\n\n${text}`,
      caption: `${text}\nDrawn by hand\n`,
      stripped: text.replace(/ +$/gm, ""),
    };
    for (const [name, form] of Object.entries(forms)) {
      assert.equal(await facts(form, options), expected, name);
    }
  });

  Deno.test(`from and to replace the ends of ${kind}`, async () => {
    const maze = await readMaze(text, options);
    const swapped = await readMaze(text, {
      from: maze.exit.cell,
      to: maze.coordinateOf(maze.entrance.cell),
    });
    assert.deepEqual([swapped.entrance.cell, swapped.exit.cell], [
      maze.exit.cell,
      maze.entrance.cell,
    ]);
  });
}

Deno.test("readMaze() knows each alphabet of character grids", async () => {
  for (const wall of "#*%█") {
    for (const floor of " .") {
      for (const [start, end] of ["SE", "SG", "SF", "AB"]) {
        const text = characters.replaceAll("#", wall).replaceAll(" ", floor).replace("S", start!)
          .replace("E", end!);
        assert.equal(await facts(text), "7x5 (0, 3) (6, 1) 8", text);
      }
    }
  }
  assert.equal(await facts(characters.replace(/./g, "$& ")), "7x5 (0, 3) (6, 1) 8");
});

Deno.test("Spaces beyond an outer wall are not floor, and those of an open edge are", async () => {
  assert.equal(await facts("###  \n# S  \n###  \n# E  \n###  \n"), "3x5 (2, 3) (2, 1) null");
  const open = " S*  \n *** \n  E* \n";
  assert.equal(await facts(open), "5x3 (1, 2) (2, 0) 5");
  const round = "S   \n*** \nE   \n";
  assert.equal(await facts(round), "4x3 (0, 2) (0, 0) 8");
  await assert.rejects(readMaze(round.replace(/ +$/gm, "")), {
    name: "AmbiguousMazeError",
    option: "width",
  });
  assert.equal(await facts(round.replace(/ +$/gm, ""), { width: 4 }), "4x3 (0, 2) (0, 0) 8");
});

Deno.test("Line art may have cells 2 to 4 wide, a drawn solution, and letters in its gaps", async () => {
  for (
    const text of [
      "+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+",
      "+---+---+\n| S * * |\n+---+ * +\n| E * * |\n+---+---+",
      "+--+--+\nS > v |\n+--+ v+\nE < < |\n+--+--+",
      "+--+--+\n      |\n+--+  +\n      |\n+--+--+",
      "+--+--+\n|S    |\n+--+  +\n      |\n+--+--+",
    ]
  ) assert.equal(await facts(text), "2x2 (0, 1) (0, 0) 3", text);
  await assert.rejects(
    readMaze("+--+--+\n|S |E |\n+--+--+\n|   | |\n+--+--+"),
    /line 4, column 5.*out of line/,
  );
  await assert.rejects(readMaze("+--+--+\n|S  E |\n+--+"), RaggedMazeError);
  await assert.rejects(readMaze("+  +  +--+\n|        |\n+--+  +--+"), /3 gaps.*"from" and "to"/);
});

Deno.test("A letter outside a gap in line art's top or bottom wall labels that gap", async () => {
  const art = "+  +--+\n|     |\n+--+  +\n|     |\n+--+  +\n";
  assert.equal(await facts(` S\n${art}    E\n`), "2x2 (0, 1) (1, 0) 2");
  assert.equal(await facts(`Level one\n  E\n${art}     S\n`), "2x2 (1, 0) (0, 1) 2");
  assert.equal(await facts(`${art}    S\n`), "2x2 (1, 0) (0, 1) 2");
  assert.equal(await facts(` G\n${art}`), "2x2 (1, 0) (0, 1) 2");
  await assert.rejects(readMaze(`${art} E\n`), /line 6/);
});

Deno.test("Matrices read as spreadsheets save them", async () => {
  for (
    const text of [
      matrix.replaceAll(",", ";"),
      matrix.replaceAll(",", "\t"),
      matrix.replaceAll(",", "  "),
      matrix.replaceAll(",", ", "),
      matrix.replaceAll(",", ""),
      matrix.replace(/\d/g, '"$&"'),
      matrix.replace(/\d/g, "$&.0"),
      matrix.replaceAll(",", " ").replace(/\d/g, "$&.000000000000000000e+00"),
      `\`\`\`csv\n${matrix}\`\`\`\n`,
      matrix.replaceAll(",", ";").replace(/\d/g, "$&,00"),
      `sep=,\nLevel one,,,\n,,,\n${matrix.replaceAll("\n", ",,\n")},,,\n`,
      matrix.replace(/^(?=.)/gm, ","),
      matrix.replace("2", "S").replace("3", "f"),
      matrix.replace("2", "e").replace("3", "x"),
    ]
  ) assert.equal(await facts(text), "4x3 (0, 2) (0, 0) 6", text);
  assert.equal(
    await facts(matrix.replace(/[01]/g, (bit) => `${1 - +bit}`), { wall: 0 }),
    "4x3 (0, 2) (0, 0) 6",
  );
  await assert.rejects(readMaze("2,0,7\n0,0,3"), /line 1, column 3: "7"/);
  await assert.rejects(readMaze("2,0,wall,0\n0,0,0,3"), /line 1, column 3: "wall"/);
  await assert.rejects(readMaze(",0,2\n0,0,3"), /line 1, column 1: ""/);
  await assert.rejects(readMaze("2,0,0\n#N/A,0,3"), /line 2, column 1: "#N\/A"/);
  await assert.rejects(readMaze("2,,0\n0,0,3"), /line 1, column 2/);
  await assert.rejects(readMaze("2,0,0\n0,3"), RaggedMazeError);
});

Deno.test("In a Moving AI map, water and land do not meet, and the header must be true", async () => {
  assert.equal(await facts(movingAi, { from: at(3, 2), to: at(4, 2) }), "5x3 (3, 2) (4, 2) 1");
  await assert.rejects(readMaze(movingAi, { from: at(2, 2), to: at(3, 2) }), /not a wall/);
  await assert.rejects(readMaze(movingAi), /"from" and "to"/);
  await assert.rejects(
    readMaze(movingAi.replace("height 3", "height 4")),
    /3 rows, but the header says 4/,
  );
  await assert.rejects(readMaze(movingAi.replace("height 3", "height 99999999999")), LimitError);
});

Deno.test("A file that is nearly Clew's text gets that format's own error", async () => {
  for (
    const text of [
      "e.#\n#sx\n",
      "e.#\n#x\n",
      "e #\n#.x",
      "E.S\n#.x",
      "#s#\ne.x",
      "e..\n###",
    ]
  ) {
    const expected = await Promise.try(() => Maze.parse(text)).catch((error) => error);
    await assert.rejects(readMaze(text), { name: expected.name, message: expected.message });
  }
  await assert.rejects(readMaze("Title\n\ne.#\n#sx\n"), { line: 4, column: 2 });
});

Deno.test("Missing, repeated and doubtful marks name the option that decides", async () => {
  await assert.rejects(readMaze("#..#\n#..#"), NoEntranceError);
  await assert.rejects(readMaze("#S.#\n#..#"), NoExitError);
  await assert.rejects(readMaze("%%%%%\n%P..%\n%%%%%"), MultipleExitError);
  await assert.rejects(readMaze("#S.E.G#"), { option: "to" });
  await assert.rejects(readMaze("#####\nS***E\n#####"), { option: "wall" });
  assert.equal(await facts("#####\nS***E\n#####", { wall: "#" }), "5x3 (0, 1) (4, 1) 4");
  assert.equal(await facts("e..", { to: [at(2, 0), at(1, 0)].values() }), "3x1 (0, 0) (1, 0) 1");
  for (const text of ["", "Only words here", "\0\0\x01\x02binary"]) {
    await assert.rejects(readMaze(text), { name: "InvalidMazeError" });
  }
});

Deno.test("readMaze() reads a saved maze, and the maze of a saved solve", async () => {
  const maze = Maze.parse("e.#\n#.x\n");
  for (const saved of [maze, new RouteFinder(maze)]) {
    assert.equal(`${await readMaze(JSON.stringify(saved))}`, `${maze}`);
  }
  assert.equal(await facts(JSON.stringify(maze), { to: at(1, 0) }), "3x2 (0, 1) (1, 0) 2");
});

Deno.test("What could be a wall is never read as floor in silence", async () => {
  const ends = { from: at(0, 3), to: at(4, 3) };
  for (const text of ["XXXXX\n..X..\nX.X.X\nX...X\nXXXXX", "XXXXX\nS X E\nX X X\nX   X\nXXXXX"]) {
    await assert.rejects(readMaze(text, ends), { option: "wall" });
    assert.equal(await facts(text, { ...ends, wall: "X" }), "5x5 (0, 3) (4, 3) 8");
  }
  for (const glyph of "│¦I:") {
    await assert.rejects(readMaze(`+---+---+\n| S ${glyph} E |\n+---+---+`), {
      line: 2,
      column: 5,
    });
  }
  for (const wall of ["===", "___"]) {
    await assert.rejects(readMaze(`+---+\n| S |\n+${wall}+\n| E |\n+---+`), { line: 3, column: 2 });
  }
  const inverted = "0,0,0,0,0\n2,1,1,1,0\n0,0,0,1,0\n0,1,1,1,3\n0,0,0,0,0";
  await assert.rejects(readMaze(inverted), { option: "wall" });
  assert.equal(await facts(inverted, { wall: 0 }), "5x5 (0, 3) (4, 1) 6");
  await assert.rejects(readMaze("0,1,2,3\n1,1,1,1\n0,0,0,1"), /line 1: .*column numbers/);
});

for (const [kind, [text, expected, options]] of Object.entries(DIALECTS)) {
  Deno.test(`readMaze() reads ${kind}, however it was saved`, async () => {
    for (
      const [name, form] of Object.entries({
        plain: text,
        ...savedForms(text),
        title: `Maze number 1\n\n${text}`,
      })
    ) {
      assert.equal(await facts(form, options), expected, name);
    }
    assert.equal(await facts(`#### 2 ##\n+-+\n${text}`, { ...options, skip: 2 }), expected);
  });
}

Deno.test("An ambiguous file is refused, and the options of each reading settle it", async () => {
  const ends = { from: at(0, 2), to: at(3, 2) };
  const cases: [text: string, moves: (number | null)[], options?: ReadOptions][] = [
    ["2,1,1\n0,0,1\n3,1,1", [2, 6]],
    ["2 1 1 0\n0 0 1 0\n0 1 1 3\n0 0 0 0", [7, 5]],
    ["#####\nS - E\n# - #\n#   #\n#####", [4, 8]],
    ["#######\n#S.X.E#\n#..X..#\n#..X..#\n#.....#\n#######", [10, 6, 4]],
    ["1,1,1,1,1\n1,0,2,0,1\n1,0,2,0,1\n1,0,0,0,1\n1,1,1,1,1", [2, 6], {
      from: at(1, 3),
      to: at(3, 3),
    }],
    ["########\n########\n        \n####  ##\n########", [3, 7]],
    ["e**x", [null, 3]],
    ["A.S\n.#.\n..B", [2, 4]],
    ["3 5\n1 0\n1 2\n#####\n.....\n#####", [4]],
    ["[[2,0,0],[1,1,0],[1,1,3]]\n[[2,3,0],[0,0,0],[0,0,0]]", [4, 1]],
    ["visited=[[0,0,0,0],[0,0,0,0],[0,0,0,0]]\nmaze=[[0,1,0,0],[0,1,0,1],[0,0,0,0]]", [3, 7], ends],
    ['{"walls": [[0,1,0,0],[0,1,0,1],[0,0,0,0]], "seen": ["....", "....", "...."]}', [7, 3], ends],
  ];
  for (const [text, moves, options] of cases) {
    const error = await readMaze(text, options).catch((error) => error);
    assert.ok(error instanceof AmbiguousMazeError, text);
    const mazes = await Promise.all(
      error.readings.map((reading) => readMaze(text, { ...options, ...reading.options })),
    );
    assert.deepEqual(mazes.map((maze) => solve(maze).moves), moves, error.message);
  }
});

Deno.test("A matrix that has gaps only if 0 is the wall is ambiguous too", async () => {
  const text = "0,1,0,0\n0,1,1,0\n0,0,1,0";
  await assert.rejects(readMaze(text), /If 0 is the wall, give \{ wall: 0 \}\. If 1 is/);
  assert.match(await facts(text, { wall: 0 }), / 3$/);
});

Deno.test("With onDoubt, an ambiguous file gives its likelier reading", async () => {
  const doubts: string[] = [];
  const maze = await readMaze("2,1,1\n0,0,1\n3,1,1", { onDoubt: (doubt) => doubts.push(doubt) });
  assert.deepEqual([solve(maze).moves, doubts.length], [2, 1]);
  assert.match(doubts[0]!, /give \{ wall: 0 \}\. It was read as if 1 is the wall\.$/);
});

Deno.test("UTF-16 with no byte order mark is refused by that name", async () => {
  await assert.rejects(
    readMaze(Uint8Array.of(101, 0, 46, 0, 120, 0)),
    /UTF-16 with no byte order mark/,
  );
});

Deno.test("A refusal names its cause, and the option that mends it", async () => {
  for (
    const [text, message, options] of [
      ["xxsxx\nx***x\nxxxex", /give \{ wall: "x", floor: "\*" \}/],
      ["#1##\n#  #\n##2#", /"entrance" and "exit" options/],
      ["1,0\n1,1", /if 0 is the wall, the "wall" option/, { from: 0, to: 3 }],
      ["7,7\n2,0,0\n1,1,3", /"skip" option/],
      ["B97\nC6E", /line 2, column 3: .*disagree/],
      ["  ####\n###  #\n#.&X #\n######", /line 3, column 3: "&".*"entrance".*"floor" option/],
      ['{"name": "a"}', /JSON, but it is not a Clew save/],
      ["[[2,0],[3]]", /row 2 has 1 values/],
      ["#S.E#", /wall "%": it must be a symbol of this grid/, { wall: "%" }],
    ] as const
  ) await assert.rejects(readMaze(text, options), message);
});

Deno.test("A spreadsheet's empty rows are no part of a small matrix, and a plain lane keeps its length", async () => {
  for (
    const text of ["2,0,0,1\n1,1,0,1\n3,0,0,0\n,,,", ";;;\n2;0;0;1\n1;1;0;1\n3;0;0;0\n;;;\n;;;"]
  ) {
    assert.equal(`${await readMaze(text)}`, "e..#\n##.#\nx...\n");
  }
  const lane = await readMaze("######\n######\n      \n######\n######", { onDoubt: assert.fail });
  assert.equal(`${lane}`, "######\n######\ne....x\n######\n######\n");
});

Deno.test("With only the floor named, every other symbol is a wall", async () => {
  const ends = { from: at(0, 1), to: at(2, 0) };
  for (
    const [text, options] of [
      ["S.~T\n^.E~", { floor: "." }],
      ["S.#*\n%.E#", { floor: "." }],
      ["2,0,17,5\n9,0,3,17", { floor: 0 }],
      ["0,0,2,1\n3,0,0,2", { floor: 0, ...ends }],
      ["-1,-1,2,12\n3,-1,-1,40", { floor: -1, ...ends }],
      ["[[7,8,2,12],[3,7,8,40]]", { floor: "7,8", ...ends }],
      ["S,grass,rock,tree\nwater,grass,E,rock", { floor: "grass" }],
      ["type octile\nheight 2\nwidth 4\nmap\n.,X@\nY,.T", { floor: ",", ...ends }],
    ] as const
  ) assert.equal(`${await readMaze(text, options)}`, "e.##\n#.x#\n", text);
});

Deno.test("A file of a kind that is not read is refused by its name, with what to do", async () => {
  const bytes = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));
  for (
    const [start, message] of [
      ["P5\n# CREATOR: map_saver\n2 1\n255\n\0\xfe", /a PBM, PGM or PPM picture.*save it as a PNG/],
      ["P2 3 3 1\n1 0 1\n1 0 1\n1 0 1", /a PBM, PGM or PPM picture/],
      ["P1\n3 2\n1 0 1\n1 0 1", /a PBM, PGM or PPM picture/],
      [
        "RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0\x2f\0\0\0\x10\x07\x10\x11\x11\x88\x88\xfe\x07\0",
        /a WEBP picture.*PNG/,
      ],
      ['\xef\xbb\xbf<?xml version="1.0"?>\n<!-- Maze -->\n<svg width="9">', /an SVG drawing.*PNG/],
      ["%PDF-1.7\n", /a PDF.*PNG/],
      ['<?xml version="1.0"?>\n<template>', /a Tiled template.*open a map/],
      ['<?xml version="1.0"?>\n<tileset name="a">', /a Tiled tileset.*open a map/],
      ['{"tiles": [], "type": "tileset"}', /a Tiled tileset/],
      ["PK\x03\x04\x14\0", /a workbook.*CSV/],
    ] as const
  ) await assert.rejects(readMaze(bytes(start)), { name: "InvalidMazeError", message });
});

Deno.test("Rows of spaced walls under the title P1 are not tried as comments in every way", async () => {
  const wall = "# ".repeat(40);
  const text = `P1\n${wall}\nS ${". ".repeat(38)}E\n${wall}\n`;
  assert.equal((await readMaze(text, { skip: 1 })).width, 40);
});

Deno.test("An option that a file's format has no use for is refused, and no other is", async () => {
  const maze = await readMaze("e.x");
  for (
    const [file, options, unused] of [
      [JSON.stringify(maze), { wall: "#", width: 3, from: 1 }, ["wall", "width"]],
      ["2,0,3", { wall: 1, layer: "a", width: 3, skip: 0 }, ["layer", "width"]],
      ["+--+--+\n|a  b |\n+--+--+", { floor: ".", entrance: "a", exit: "b" }, ["floor"]],
      [await toPng(maze), { wall: "black", exit: "x", skip: 1 }, ["exit", "skip"]],
      ['["S.#", "#.E"]', { wall: "#", width: 3 }, []],
    ] as const
  ) {
    const rest: ReadOptions = { ...options };
    for (const option of unused) {
      await assert.rejects(readMaze(file, rest), {
        name: "OptionError",
        option,
        message: /does not take that option/,
      });
      delete rest[option];
    }
    await readMaze(file, rest);
  }
});
