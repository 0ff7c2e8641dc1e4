// Algorithms that take the steps of a recording. They are checked as any user's algorithm is, so a
// recording cannot show a route or a maze that legal steps do not make.

import { defineGenerator, type MazeGenerator } from "@clew/maze-gen";
import { defineSolver, type MazeSolver } from "@clew/maze-solve";
import { type Recording, STEP_TYPES } from "./recording.ts";

export function replaySolver(name: string, { steps, claimsNoRoute }: Recording): MazeSolver {
  return defineSolver({
    name,
    *steps(run): Generator<void, "no-route" | void> {
      for (let at = 0; at < steps.length; at += 3) {
        const [type, cell] = [STEP_TYPES[steps[at]!], steps[at + 1]!];
        const isWalk = type === "move" || type === "backtrack";
        if (
          isWalk
            ? run[type](cell)
            : type === "expand"
            ? run.expand(cell, steps[at + 2])
            : run.fill(cell)
        ) yield;
      }
      if (claimsNoRoute) return "no-route";
    },
  });
}

/** It takes only the steps that change a wall. */
export function replayGenerator(name: string, { steps }: Recording): MazeGenerator {
  return defineGenerator({
    name,
    connects: false,
    *steps(run): Generator<void, void> {
      for (let at = 0; at < steps.length; at += 3) {
        const type = STEP_TYPES[steps[at]!];
        const isPassage = type === "carve" || type === "wall";
        if (
          isPassage ? run[type](steps[at + 2]!, steps[at + 1]!) : type === "clear" && run.clear()
        ) yield;
      }
    },
  });
}
