import { cellPart, cellSide, NONE, sidePart } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { Queue } from "../structures/queue.ts";
import { expandFrom } from "../run/steps.ts";
import { isBackward } from "../run/trail.ts";

function* steps(run: SolverEngine): Generator<void, Failure> {
  const { trail, layout: { shape } } = run;
  const waves = [new Queue(), new Queue()];
  waves[0]!.add(cellSide(run.entrance, NONE));
  for (const exit of run.exits) waves[1]!.add(cellSide(exit, NONE));
  run.agents = new Map([[0, run.entrance], [1, run.exits[0]!]]);
  // Each side expands a whole level in its turn. Only then is the first meeting a shortest one.
  for (let agent = 0; waves[agent]!.size > 0; agent = 1 - agent) {
    const wave = waves[agent]!;
    const enqueue = (lead: number): void => wave.add(lead);
    for (let left = wave.size; left > 0; left--) {
      const lead = wave.takeOldest();
      const [cell, back] = [cellPart(lead), sidePart(lead)];
      if (trail.isVisited(cell) && isBackward(trail, cell) === (agent === 1)) continue;
      run.agents.set(agent, cell);
      if (expandFrom(run, back === NONE ? NONE : shape.across(cell, back), cell, agent)) yield;
      trail.forEachLead(cell, enqueue);
    }
  }
  return "no-route";
}

/**
 * Bidirectional breadth-first search: a shortest route. Agent 1 works back from the exit.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { bidirectional } from "@clew/maze-solve";
 *
 * console.log(bidirectional(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const bidirectional: MazeSolver<"bidirectional"> = /* @__PURE__ */ builtIn({
  name: "bidirectional",
  title: "Bidirectional search",
  description: "Spreads from the entrance and from the exit in turn, until the two waves meet.",
  complete: true,
  shortest: true,
  shows: "frontier",
  steps,
});
