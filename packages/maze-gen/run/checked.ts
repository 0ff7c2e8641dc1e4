import { checkedRandom, NONE, refuse, SOLID } from "@clew/maze-core/internal";
import type { Builder } from "./builder.ts";
import type { GeneratorEngine } from "./generator_engine.ts";

/**
 * The engine as a user's generator sees it: a step that would leave the maze inconsistent is refused.
 * Clew's own generators skip these checks, for speed, and tests stand in for them.
 */
export function checked(run: GeneratorEngine): Builder {
  const { maze, openCount, shape, cells } = run;
  const between = (step: "carve" | "wall") => (from: number, cell: number): boolean => {
    // A cell that is not on the board reads as undefined, which fails the comparison too.
    const fits = cells[from]! < SOLID && cells[cell]! < SOLID && shape.sideTo(from, cell) !== NONE;
    return fits ? run[step](from, cell) : refuse("cells", [from, cell], "two open neighbours");
  };
  return {
    maze,
    random: checkedRandom(run.random),
    openCount,
    randomCell: () => run.randomCell(),
    carve: between("carve"),
    wall: between("wall"),
    clear: () => run.clear(),
    spawn: (cell) => run.spawn(cell),
    move: (from, cell) => run.move(from, cell),
    backtrack: (from, cell) => run.backtrack(from, cell),
    erase: (cell) => run.erase(cell),
  };
}
