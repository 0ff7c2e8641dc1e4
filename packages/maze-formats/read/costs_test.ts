import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { type DecimalMark, readCosts } from "./costs.ts";
import { AmbiguousMazeError } from "./ambiguity.ts";

const maze = Maze.parse("e.#\n..x");

Deno.test("Costs read the same however they were saved", async () => {
  for (
    const text of [
      "1,2.5,0\n10,inf,3",
      '\ufeff"1","2.5","#"\r\n"10","Inf","3"\r\n,,\r\n',
      "sep=;\n1;2,5;-1;\n10;x;3;",
      "1\t2.5\t0\n\n10\t∞\t3\n",
      "# saved by numpy\n1.0e+00  2.5e+00 0.0e+00\n 1.0e+01 inf 3.0e+00",
      "costs = [\n  [1, 2.5, 0],\n  [10, Infinity, 3],\n]",
    ]
  ) assert.deepEqual([...await readCosts(text, maze)], [1, 2.5, Infinity, 10, Infinity, 3], text);
  assert.deepEqual([...await readCosts("12#\n453", maze)], [1, 2, Infinity, 4, 5, 3]);
  assert.deepEqual([...await readCosts("12\n3", Maze.parse("e\nx"))], [12, 3]);
  assert.equal((await readCosts("7\n1 2 3 4 5 6", new Maze({ shape: "polar", rings: 2 })))[6], 6);
});

Deno.test("Wrong costs are refused, with their line", async () => {
  for (
    const [text, fault] of [
      ["", /0 rows, but the maze has 3 x 2 tiles/],
      ["a,b,c\n1,1,1\n1,1,1", /3 rows.*header/],
      ["1,1,1\n1,1", /line 2: it has 2 values/],
      ["1,1,1\n\n1,0,1", /line 3: value 2 is "0"/],
      ["1,,1\n1,1,1", /line 1: value 2 is ""/],
      ["[[1,1,1],\n[1,nan,1]]", /line 2: value 2 is "nan"/],
    ] as const
  ) await assert.rejects(readCosts(text, maze), fault);
});

Deno.test("A mark that could set thousands apart is refused, unless the file or an option settles it", async () => {
  const second = async (text: string, decimal?: DecimalMark) =>
    (await readCosts(text, maze, decimal))[1];
  for (
    const [text, small, large] of [
      ['1,"1,000",1\n1,1,1', 1, 1000],
      ["1\t1,000\t1\n1\t1\t1", 1, 1000],
      ["1 1,000 1\n1 1 1", 1, 1000],
      ["1;1,125;1\n1;1;1", 1.125, 1125],
      ["1\t1.125\t1\n1\t1\t1", 1.125, 1125],
    ] as const
  ) {
    const error = await second(text).catch((error) => error);
    assert.ok(error instanceof AmbiguousMazeError, text);
    assert.match(
      error.message,
      new RegExp(`line 1 of the costs, value 2 .* could be ${small} or ${large}`),
    );
    const costs = error.readings.map(({ options }) =>
      second(text, Reflect.get(options, "decimal"))
    );
    assert.deepEqual(await Promise.all(costs), [small, large], text);
  }
  await assert.rejects(second("1;1.000;1\n1;2,5;1"), AmbiguousMazeError);
  assert.equal(await second("1;1.000;1\n1;2,5;1", "comma"), 1000);
  await assert.rejects(second("1;1.000;1\n1;2,5;1", "point"), /line 2: value 2 is "2,5"/);
  await assert.rejects(second('1,"1,000,000",1\n1,1,1'), /value 2 is "1,000,000"/);
  assert.equal(await second('1,"1,000,000",1\n1,1,1', "point"), 1e6);
  for (
    const text of [
      "1,1.125,1\n1,1,1",
      "1\t1,125\t1\n0,5\t1\t1",
      "1.000;1.125;inf\n1.000;2.000;1.000",
    ]
  ) {
    assert.equal(await second(text), 1.125, text);
  }
});
