import type { PickRule } from "@clew/maze-core";
import type { Start } from "../board/start.ts";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { ActiveCells } from "../structures/active_cells.ts";
import { CellSet } from "../board/cell_set.ts";

type Weights = Record<PickRule, number>;

function* grow(run: GeneratorEngine, weights: Weights): Generator<void, void> {
  const { newest, oldest, random } = weights;
  const unvisited = new CellSet(run.layout);
  const active = new ActiveCells(run.openCount);
  const start = run.randomCell();
  unvisited.delete(start);
  active.add(start);
  while (active.size > 0) {
    const draw = run.random.fraction() * (newest + oldest + random);
    const rule = draw < newest ? "newest" : draw < newest + oldest ? "oldest" : "random";
    const slot = rule === "newest"
      ? active.newest
      : rule === "oldest"
      ? active.oldest
      : active.any(run.random);
    run.note?.({ rule, weights });
    const cell = active.at(slot);
    const sides = unvisited.sidesFrom(cell);
    if (sides === 0) {
      active.remove(slot);
      if (run.erase(cell)) yield;
    } else {
      const side = run.random.side(sides);
      const next = run.shape.across(cell, side);
      unvisited.delete(next);
      active.add(next);
      if (run.carveOut(cell, side)) yield;
    }
  }
}

function steps(run: GeneratorEngine, { settings }: Start): Generator<void, void> {
  const { pick = { newest: 1, random: 1 } } = settings;
  const given: Partial<Weights> = typeof pick === "string" ? { [pick]: 1 } : pick;
  const { newest = 0, oldest = 0, random = 0 } = given;
  return grow(run, { newest, oldest, random });
}

/**
 * Growing tree. Its `pick` option moves it from depth-first (newest) toward Prim (random).
 *
 * @function
 * @example
 * ```ts
 * import { growingTree } from "@clew/maze-gen";
 *
 * console.log(`${growingTree({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const growingTree: MazeGenerator<"growing_tree"> = /* @__PURE__ */ builtIn({
  name: "growing_tree",
  title: "Growing tree",
  description: "Grows from the newest, the oldest or a random one of its active cells.",
  texture: "anything from winding to radiating, by its pick option",
  shows: "stack",
  steps,
});
