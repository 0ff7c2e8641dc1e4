// The solvers that walk, and remember or draw lots.

import { countSides, NONE } from "@clew/maze-core/internal";
import { type FloodMap, isTouched, type SolverEngine } from "@clew/maze-solve/internal";
import type { Mark } from "../../board/marks.ts";
import { counted } from "../../words.ts";
import { ENDED, label, type Narrator, type Outlook, ring, type Site, span } from "../narrator.ts";

/** The outlook of a walker that goes to one of some neighbours. */
function going(site: Site, here: number, choices: number[], next: string): Outlook {
  return choices.length === 0
    ? ENDED
    : { next, choices, marks: site.arrows("next", here, choices) };
}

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
        ? `It pushes ${site.at(cell)}, because ${site.way(from, cell)} is the first way from ${
          site.at(from)
        }, clockwise, to an unvisited cell.`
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
          `No neighbour is unvisited, so it pops, and is back ${site.ways(here, below)}.`,
        )
        : going(
          site,
          here,
          [onward],
          `It goes ${site.way(here, onward)}, the first unvisited way clockwise.`,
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
      const goesOn = cell === chain;
      filled[cell] = 1;
      chain = waysOf(cell)[0]!;
      return () => [
        goesOn ? "chain" : "fill",
        `It fills ${site.at(cell)}, because ${
          goesOn ? "the last fill left it with" : "it is the scan's next cell with"
        } only one way out, ${site.way(cell, chain)}.`,
      ];
    },
    outlook() {
      const goesOn = chain !== NONE && isDeadEnd(chain);
      const cell = !isFilling
        ? NONE
        : goesOn
        ? chain
        : filled.findIndex((_, cell) => isDeadEnd(cell));
      if (cell === NONE) return walker.outlook();
      const others = site.isSmall
        ? span(0, maze.cellCount).filter((other) => other !== cell && isDeadEnd(other))
        : [];
      const why = goesOn ? "which now has one way out too" : "the first dead end in reading order";
      return {
        next: `It fills ${site.at(cell)}, ${why}.`,
        choices: [cell],
        marks: [ring("next", cell), ...others.map((other) => ring("held", other))],
      };
    },
  };
}

export function mouse(site: Site, run: SolverEngine): Narrator {
  const onwardOf = (cell: number, back: number): number[] =>
    site.maze.neighbours(cell).filter((next) => next !== back);
  let behind = NONE;
  return {
    pseudocode: {
      loop: "until at the exit:",
      corridor: "  in a corridor, go on",
      junction: "  at a junction, take any way but back",
      back: "  at a dead end, turn round",
    },
    follow({ from, cell }) {
      const back = behind;
      behind = from;
      return () => {
        const onward = onwardOf(from, back);
        return onward.length === 0
          ? [
            "back",
            `${site.at(from)} is a dead end, so it turns round and goes ${site.way(from, cell)}.`,
          ]
          : [
            onward.length > 1 ? "junction" : "corridor",
            `From ${site.at(from)} it goes ${site.way(from, cell)}, ${
              site.chosen(from, onward, "onward way")
            }.`,
          ];
      };
    },
    outlook() {
      const [here, onward] = [run.position, onwardOf(run.position, behind)];
      return onward.length > 0
        ? going(site, here, onward, `It goes ${site.choice(here, onward, "onward way")}.`)
        : going(site, here, site.maze.neighbours(here), "This is a dead end, so it turns round.");
    },
  };
}

export function tremaux(site: Site, run: SolverEngine): Narrator {
  const { maze } = site;
  const marks = new Map<number, number>();
  const passage = (a: number, b: number): number =>
    Math.min(a, b) * 8 + site.shape.sideTo(Math.min(a, b), Math.max(a, b));
  const marked = (cell: number, times: number): number[] =>
    maze.neighbours(cell).filter((next) => (marks.get(passage(cell, next)) ?? 0) === times);
  const known = new Set([run.entrance]);
  /** Where it came from, if that closed a loop. */
  let turnBack = NONE;
  return {
    pseudocode: {
      loop: "until at the exit, marking each passage taken:",
      turn: "  if a new passage led to a known cell, turn back",
      move: "  else take a random unmarked passage",
      backtrack: "  or, with none, the one marked once",
    },
    follow({ type, from, cell }) {
      const [line, unmarked] = [turnBack !== NONE ? "turn" : type, marked(from, 0)];
      marks.set(passage(from, cell), type === "move" ? 1 : 2);
      turnBack = type === "move" && known.has(cell) ? from : NONE;
      known.add(cell);
      const way = site.way(from, cell);
      return () => [
        line,
        line === "turn"
          ? `The new passage closed a loop at ${
            site.at(from)
          }, so it turns back ${way} and marks that passage a second time.`
          : line === "backtrack"
          ? `${
            site.at(from)
          } has no unmarked passage, so it goes back ${way} along the one marked once, and marks it again.`
          : `From ${site.at(from)} it goes ${way}, ${
            site.chosen(from, unmarked, "unmarked passage")
          }${turnBack === NONE ? "" : ", and comes to a cell that it knows"}.`,
      ];
    },
    outlook() {
      const here = run.position;
      const [unmarked, once] = [marked(here, 0), marked(here, 1).slice(0, 1)];
      if (turnBack !== NONE) {
        return going(site, here, [turnBack], "It has closed a loop, so it turns back.");
      }
      return unmarked.length > 0
        ? going(site, here, unmarked, `It goes ${site.choice(here, unmarked, "unmarked passage")}.`)
        : going(
          site,
          here,
          once,
          `No passage is unmarked, so it goes back ${
            site.ways(here, once)
          }, by the one with one mark.`,
        );
    },
  };
}

export function flood(site: Site, run: SolverEngine): Narrator {
  const { maze, shape } = site;
  let trip: { map: FloodMap; outward: boolean } | undefined;
  let [isProven, foreseen] = [false, NONE];
  const goal = (): string => trip!.outward ? "exit" : "entrance";
  const wallsSeen = (cell: number): Mark[] =>
    isTouched(run.trail, cell)
      ? maze.adjacent(cell).filter((next) => !maze.neighbours(cell).includes(next)).map((next) =>
        site.wallMark("held", cell, next)
      )
      : [];
  return {
    pseudocode: {
      trips: "make trips to the exit and back:",
      flood: "  number the cells, by the walls seen so far",
      down: "  step to a lower number; with none, renumber",
      restart: "when the best route has all been seen,",
      run: "  run it from the entrance",
    },
    hear: (note: NonNullable<typeof trip>) => trip = note,
    follow({ type, from, cell }) {
      const { map } = trip!;
      const line = isProven ? "run" : cell === foreseen ? "down" : "flood";
      isProven ||= type === "restart";
      foreseen = map.downhill(cell);
      if (type === "restart") {
        return () => [
          type,
          `It has seen every passage of the best route that it can imagine, of ${
            counted(map.distances()[cell]!, "move")
          }, so it starts again to run that.`,
        ];
      }
      const start = line === "flood" ? `It numbers the cells afresh from the ${goal()}, and` : "It";
      return () => [
        line,
        `${start} goes ${site.way(from, cell)}, from ${map.distances()[from]} down to ${map
          .distances()[cell]!}${
          line === "run" ? ", along the proven route" : ", and looks at the walls there"
        }.`,
      ];
    },
    outlook() {
      const here = run.position;
      if (!trip) {
        const next =
          "It numbers the cells by their distance from the exit, and steps to a lower one.";
        return { next, choices: [...maze.neighbours(here), here] };
      }
      const { map } = trip;
      const moves = site.isSmall ? map.distances() : [];
      const cells = site.isSmall
        ? span(0, shape.cellCount).filter((cell) => moves[cell]! !== NONE)
        : [];
      const [next, choices] = map.isGoal(here)
        ? [
          `It is at the ${goal()}: it turns round or, if its best route has all been seen, starts again.`,
          [...maze.neighbours(here), run.entrance],
        ]
        : foreseen === NONE
        ? [
          "Walls block every lower number, so it numbers the cells afresh, and steps down.",
          maze.neighbours(here),
        ]
        : [`It goes ${site.way(here, foreseen)}, the first open way clockwise to a lower number.`, [
          foreseen,
        ]];
      const marks = [
        ...cells.flatMap(wallsSeen),
        ...cells.map((cell) => label("held", cell, moves[cell]!)),
      ];
      return {
        next,
        choices,
        marks: foreseen === NONE ? marks : [...marks, ...site.arrows("next", here, choices)],
        facts: { "Heading for": `the ${goal()}` },
      };
    },
  };
}

export function mouseThread(site: Site, run: SolverEngine): Narrator {
  const { maze } = site;
  const cameFrom = new Map<number, number>();
  /** The cells where a mouse has died, from which copies may still start. */
  const forks = new Set([run.entrance]);
  const unvisited = (cell: number): number[] =>
    maze.neighbours(cell).filter((next) => !run.trail.isVisited(next));
  return {
    pseudocode: {
      spawn: "start a mouse on each free thread; each round:",
      move: "  every mouse moves one cell, oldest first",
      fork: "  at a junction it dies, and a copy waits",
      rest: "    for a thread at each unvisited passage",
      die: "  at a dead end, or another's trail, it dies",
    },
    follow({ type, from, cell, agent }) {
      const who = `Mouse ${agent + 1}`;
      if (type === "spawn") {
        return () => [
          type,
          `${who} starts at ${site.at(cell)}, ${
            agent === 0
              ? "the entrance"
              : "because a thread is free and a passage there has waited longest"
          }.`,
        ];
      }
      if (type === "move") {
        cameFrom.set(agent, from);
        return () => [
          type,
          `${who} goes ${site.way(from, cell)} to ${site.at(cell)}, since its passage leads on.`,
        ];
      }
      const ways = countSides(site.layout.cells[cell]!) - +cameFrom.has(agent);
      const forked = ways > 1 && (cameFrom.has(agent) || agent === 0);
      cameFrom.delete(agent);
      forks.add(cell);
      const why = forked
        ? `a junction, which leaves ${counted(unvisited(cell).length, "passage")} for copies`
        : ways === 0
        ? "a dead end"
        : "where another mouse has been ahead of it";
      return () => [forked ? "fork" : type, `${who} dies at ${site.at(cell)}, ${why}.`];
    },
    outlook() {
      for (const cell of forks) {
        if (run.trail.count > 0 && unvisited(cell).length === 0) forks.delete(cell);
      }
      const mice = [...run.agents!];
      return {
        next:
          "Mice with nowhere to go die, waiting copies take their threads, and then each mouse moves on, lowest number first.",
        choices: [...forks, ...mice.flatMap(([, cell]) => [cell, ...unvisited(cell)])],
        marks: mice.flatMap((
          [agent, cell],
        ) => [label("held", cell, agent + 1), ...site.arrows("next", cell, unvisited(cell))]),
      };
    },
  };
}
