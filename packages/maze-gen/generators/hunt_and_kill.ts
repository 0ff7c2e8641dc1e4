import { CellSet, firstSide, IntList, NONE, otherSides } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

function* steps(run: Carver): Generator<void, void> {
  const { random, layout: { shape } } = run;
  const unvisited = CellSet.open(run.layout);
  const visited = unvisited.companion();
  // The scan only goes forward. Cells that the maze comes to touch behind it are noted here.
  const behind = new IntList();
  let scan = 0;
  const hunt = (): number => {
    while (behind.size > 0) {
      const cell = behind.pop();
      if (unvisited.has(cell)) return cell;
    }
    for (; scan < shape.cellCount; scan++) {
      if (unvisited.has(scan) && visited.sidesFrom(scan) !== 0) return scan;
    }
    return NONE;
  };

  let cell = run.randomCell();
  while (true) {
    unvisited.delete(cell);
    visited.add(cell);
    for (let sides = unvisited.sidesFrom(cell); sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      if (next < scan) behind.push(next);
    }
    let from = cell;
    cell = unvisited.randomNeighbour(from, random);
    if (cell === NONE) {
      cell = hunt();
      if (cell === NONE) return;
      from = visited.randomNeighbour(cell, random);
    }
    if (run.carve(from, cell)) yield;
  }
}

/** Hunt-and-kill, in linear time: the hunt never scans a cell twice. */
export const huntAndKill: MazeGenerator<"hunt_and_kill"> = /* @__PURE__ */ builtIn({
  name: "hunt_and_kill",
  title: "Hunt-and-kill",
  description: "Carves at random until stuck, then scans the rows for a new cell beside the maze.",
  texture: "long winding corridors",
  steps,
});
