import { firstSide, NONE, otherSides } from "@clew/maze-core/internal";
import { builtIn } from "../define.ts";
import type { Failure } from "../explorer.ts";
import type { Navigator } from "../navigator.ts";
import type { MazeSolver } from "../solver_run.ts";
import { Frontier } from "../frontier.ts";

function* steps(run: Navigator): Generator<void, Failure> {
  const { trail, layout: { shape, cells } } = run;
  const waves = [new Frontier(), new Frontier()];
  waves[0]!.add(run.entrance, NONE);
  for (const exit of run.exits) waves[1]!.add(exit, NONE);
  run.agents = new Map([[0, run.entrance], [1, run.exits[0]!]]);
  // Each side expands a whole level in its turn. Only then is the first meeting a shortest one.
  for (let agent = 0; waves[agent]!.size > 0; agent = 1 - agent) {
    const wave = waves[agent]!;
    const isOwn = (cell: number): boolean =>
      trail.isVisited(cell) && trail.isBackward(cell) === (agent === 1);
    for (let left = wave.size; left > 0; left--) {
      const cell = wave.takeOldest();
      if (isOwn(cell)) continue;
      run.agents.set(agent, cell);
      const from = wave.side === NONE ? NONE : shape.across(cell, wave.side);
      if (run.expand(cell, from, agent)) yield;
      for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
        const side = firstSide(sides);
        const next = shape.across(cell, side);
        if (!isOwn(next)) wave.add(next, shape.backSide(cell, side));
      }
    }
  }
  return "no-route";
}

/** Bidirectional breadth-first search: a shortest route. Agent 1 works back from the exit. */
export const bidirectional: MazeSolver<"bidirectional"> = /* @__PURE__ */ builtIn({
  name: "bidirectional",
  title: "Bidirectional search",
  description: "Spreads from the entrance and from the exit in turn, until the two waves meet.",
  complete: true,
  shortest: true,
  shows: "frontier",
  steps,
});
