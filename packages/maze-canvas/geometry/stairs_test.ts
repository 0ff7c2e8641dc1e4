import assert from "node:assert/strict";
import { layoutOf } from "@clew/maze-core/internal";
import { generate } from "@clew/maze-gen";
import { RecordingContext } from "#testing/canvas.ts";
import { FloorsGeometry } from "./shapes/floors.ts";
import { stairDecorations, stairMarks } from "./stairs.ts";

Deno.test("Both ends of a stair bear its own number, and a triangle that points the way", () => {
  const layout = layoutOf(generate({ width: 6, height: 4, floors: 3, seed: 1 }));
  const geometry = new FloorsGeometry(layout.shape);
  const marks = stairMarks(layout, geometry, layout.cells.keys(), 1);
  assert.ok(marks.length >= 4);
  for (const mark of marks) {
    const foot = geometry.cellAt(mark.x, mark.y) - (mark.isUp ? 0 : 6 * 4);
    assert.equal(layout.shape.options.stairways![mark.number - 1], foot);
    const context = new RecordingContext({ width: 1, height: 1 });
    stairDecorations([mark], { passage: 1 }).find(({ name }) => name === "stairs")!.trace(context);
    context.fill();
    assert.ok(context.inks[0]!.strokes.flat().every(({ y }) => y < mark.y === mark.isUp));
  }
});

Deno.test("A stair's number stands at its two ends, and nowhere else", () => {
  for (let seed = 0; seed < 40; seed++) {
    const maze = generate({
      width: 2 + seed % 5,
      height: 1 + seed % 4,
      floors: 2 + seed % 6,
      seed,
    });
    const [layout, geometry] = [layoutOf(maze), new FloorsGeometry(maze.shape)];
    const marks = stairMarks(layout, geometry, layout.cells.keys(), 1);
    for (const ends of Map.groupBy(marks, ({ number }) => number).values()) {
      const [lower, upper] = ends.map(({ x, y }) => geometry.cellAt(x, y));
      assert.deepEqual(ends.map(({ isUp }) => isUp), [true, false]);
      assert.equal(maze.shape.neighbour(lower!, 4), upper);
    }
  }
});
