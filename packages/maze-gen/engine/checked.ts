import { OptionError } from "@clew/maze-core";
import { checkedRandom, NONE, show, SOLID, spread, stallGuard } from "@clew/maze-core/internal";
import type { Builder } from "./builder.ts";
import type { GeneratorEngine } from "./generator_engine.ts";

/**
 * The engine as a user's generator sees it: a step that would leave the maze inconsistent is refused.
 * Clew's own generators skip these checks, for speed, and tests stand in for them.
 */
export function checked(run: GeneratorEngine, name: string): Builder {
  const { maze, openCount, shape, cells } = run;
  const guard = stallGuard(run, name);
  let changes = 0;
  /** Takes a step, unless there have been too many with no wall changed. */
  const watched =
    <Cells extends number[]>(step: (...cells: Cells) => boolean) => (...cells: Cells): boolean => {
      guard(Math.min(changes, 4 * openCount));
      return step.apply(run, cells);
    };
  const between = (step: "carve" | "wall") => (from: number, cell: number): boolean => {
    // A cell that is not on the board reads as undefined, which fails the comparison too.
    const fits = cells[from]! < SOLID && cells[cell]! < SOLID && shape.sideTo(from, cell) !== NONE;
    changes += +(fits && maze.isOpen(from, shape.sideTo(from, cell)) === (step === "wall"));
    if (fits) return run[step](from, cell);
    const message = `Cannot ${step} between cells ${show(from)} and ${
      show(cell)
    }: they must be two open neighbours`;
    throw new OptionError(message, { option: "step", given: [from, cell] });
  };
  return {
    maze,
    random: checkedRandom(run.random),
    openCount,
    randomCell: () => run.randomCell(),
    carve: watched(between("carve")),
    wall: watched(between("wall")),
    clear: watched(run.clear),
    spawn: watched(run.spawn),
    move: watched(run.move),
    backtrack: watched(run.backtrack),
    erase: watched(run.erase),
    say: (sentence, line) => run.note?.({ sentence, line }),
  };
}

/** Runs a user's generator, and then complains if it has left the cells in separate regions. */
export function* thenCheckingRegions(
  body: Generator<void, void>,
  run: GeneratorEngine,
  name: string,
): Generator<void, void> {
  yield* body;
  const moves = new Int32Array(run.cells.length).fill(NONE);
  let regions = 0;
  run.cells.forEach((byte, cell) => {
    if (byte === SOLID || moves[cell] !== NONE) return;
    spread(run.layout, [cell], moves);
    regions++;
  });
  if (regions === 1) return;
  const hint = "if it calls another function*, that call needs yield*";
  run.complaint = `${name} ended with its cells in ${regions} separate regions; ${hint}`;
}
