// The solvers that walk depth first: from the start, or once the dead ends are filled.

import { NONE } from "@clew/maze-core/internal";
import { isTouched, type SolverEngine } from "@clew/maze-solve/internal";
import { going, type Narrator, ring, type Site, span } from "../narrator.ts";

export function dfs(site: Site, run: SolverEngine): Narrator {
  const { trail } = run;
  return {
    pseudocode: {
      start: "push the entrance; until at the exit:",
      move: "  push the first unvisited neighbour, clockwise",
      backtrack: "  if there is none, pop",
    },
    follow: ({ type, from, cell }) => () => [
      type,
      type === "move"
        ? `It pushes ${site.at(cell)}, because the first way from ${
          site.at(from)
        }, ${site.order}, to an unvisited cell is ${site.way(from, cell)}.`
        : `${site.at(from)} leads to no unvisited cell, so it is popped, which leaves ${
          site.at(cell)
        } on top.`,
    ],
    outlook() {
      const here = run.position;
      const [onward] = site.maze.neighbours(here).filter((cell) => !isTouched(trail, cell));
      const below = [trail.parentOf(here)].filter((cell) => cell !== NONE);
      return onward === undefined
        ? going(
          site,
          here,
          below,
          `It has no unvisited neighbour, so it pops the stack and goes back ${
            site.ways(here, below)
          }.`,
        )
        : going(
          site,
          here,
          [onward],
          `It goes ${site.way(here, onward)}, the first way, ${site.order}, to an unvisited cell.`,
        );
    },
  };
}

export function deadend(site: Site, run: SolverEngine): Narrator {
  const { maze } = site;
  const walker = dfs(site, run);
  const filled = new Uint8Array(maze.cellCount);
  const waysOf = (cell: number): number[] => maze.neighbours(cell).filter((next) => !filled[next]);
  const isDeadEnd = (cell: number): boolean =>
    !filled[cell] && waysOf(cell).length === 1 && cell !== run.entrance &&
    !run.exits.includes(cell);
  let [chain, isFilling] = [NONE, true];
  return {
    pseudocode: {
      scan: "for each cell, row by row: if it has one way",
      fill: "  out and is not an end, fill it,",
      chain: "  and so on along its corridor",
      move: "walk what is left, depth first,",
      backtrack: "  backing out of any loop",
    },
    follow(step) {
      const { type, cell } = step;
      isFilling = type === "fill";
      if (!isFilling) return walker.follow(step);
      const continues = cell === chain;
      filled[cell] = 1;
      chain = waysOf(cell)[0]!;
      return () => [
        continues ? "chain" : "fill",
        `It fills ${site.at(cell)}, because ${
          continues ? "the last fill left it with" : "it is the scan's next cell with"
        } only one way out, ${site.way(cell, chain)}.`,
      ];
    },
    outlook() {
      const continues = chain !== NONE && isDeadEnd(chain);
      const cell = !isFilling
        ? NONE
        : continues
        ? chain
        : filled.findIndex((_, cell) => isDeadEnd(cell));
      if (cell === NONE) return walker.outlook();
      const others = site.isSmall
        ? span(0, maze.cellCount).filter((other) => other !== cell && isDeadEnd(other))
        : [];
      const why = continues
        ? "which is now a dead end in its turn"
        : "the first dead end in reading order";
      return {
        next: `It fills ${site.at(cell)}, ${why}.`,
        choices: [cell],
        marks: [ring("next", cell), ...others.map((other) => ring("held", other))],
      };
    },
  };
}
