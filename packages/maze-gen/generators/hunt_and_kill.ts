import { firstSide, IntList, NONE, otherSides } from "@clew/maze-core/internal";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { CellSet } from "../board/cell_set.ts";

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random, layout: { shape } } = run;
  const open = new CellSet(run.layout);
  const unvisited = new CellSet(run.layout);
  const visitedSides = (cell: number): number => open.sidesFrom(cell) ^ unvisited.sidesFrom(cell);
  // The scan only goes forward. Cells that the maze comes to touch behind it are noted here.
  const behind = new IntList();
  let scan = 0;
  const hunt = (): number => {
    while (behind.size > 0) {
      const cell = behind.pop();
      if (unvisited.has(cell)) return cell;
    }
    for (; scan < shape.cellCount; scan++) {
      if (unvisited.has(scan) && visitedSides(scan) !== 0) return scan;
    }
    return NONE;
  };

  let cell = run.randomCell();
  while (true) {
    unvisited.delete(cell);
    const onward = unvisited.sidesFrom(cell);
    for (let sides = onward; sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      if (next < scan) behind.push(next);
    }
    if (onward !== 0) {
      const side = random.side(onward);
      if (run.carveOut(cell, side)) yield;
      cell = shape.across(cell, side);
    } else {
      cell = hunt();
      if (cell === NONE) return;
      if (run.carveIn(cell, random.side(visitedSides(cell)))) yield;
    }
  }
}

/**
 * Hunt-and-kill, in linear time: the hunt never scans a cell twice.
 *
 * @function
 * @example
 * ```ts
 * import { huntAndKill } from "@clew/maze-gen";
 *
 * console.log(`${huntAndKill({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const huntAndKill: MazeGenerator<"hunt_and_kill"> = /* @__PURE__ */ builtIn({
  name: "hunt_and_kill",
  title: "Hunt-and-kill",
  description: "Carves at random until stuck, then scans the rows for a new cell beside the maze.",
  texture: "long winding corridors",
  steps,
});
