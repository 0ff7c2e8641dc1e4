import { CellSet, oneOf, refuse } from "@clew/maze-core/internal";
import type { GeneratorEngine } from "../run/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import type { PickRule } from "../run/options.ts";
import type { Settings } from "../run/settings.ts";
import { ActiveCells } from "../structures/active_cells.ts";

type Weights = Record<PickRule, number>;

const RULES = ["newest", "oldest", "random"] as const;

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

function steps(run: GeneratorEngine, settings: Settings): Generator<void, void> {
  const { pick = { newest: 1, random: 1 } } = settings;
  const weights = { newest: 0, oldest: 0, random: 0 };
  const given = pick && typeof pick === "object" ? pick : { [`${pick}`]: 1 };
  for (const [rule, weight = 0] of Object.entries(given)) {
    if (!(Number.isFinite(weight) && weight >= 0)) {
      refuse(`the weight of ${rule}`, weight, "0 or more");
    }
    weights[oneOf("pick", rule, RULES)] = weight;
  }
  if (RULES.every((rule) => weights[rule] === 0)) refuse("pick", pick, "some weight above 0");
  return grow(run, weights);
}

/** Growing tree. Its `pick` option moves it from depth-first (newest) toward Prim (random). */
export const growingTree: MazeGenerator<"growing_tree"> = /* @__PURE__ */ builtIn({
  name: "growing_tree",
  title: "Growing tree",
  description: "Grows from the newest, the oldest or a random one of its active cells.",
  texture: "anything from winding to radiating, by its pick option",
  shows: "stack",
  picks: true,
  steps,
});
