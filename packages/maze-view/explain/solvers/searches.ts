// The solvers that keep an open set, and jump to its best cell.

import { NONE } from "@clew/maze-core/internal";
import { estimate, type SolverEngine } from "@clew/maze-solve/internal";
import { counted } from "../../words.ts";
import { ENDED, label, type Narrator, ring, type Site } from "../narrator.ts";

/** An open cell, and the moves to it by the way that it was found. */
interface Open {
  readonly cell: number;
  readonly g: number;
}

/** One search's open set, in the order of finding. */
class Wave {
  readonly moves: Int32Array;
  #open: Open[];
  /** How many cells the last step added. */
  added = 0;

  constructor(readonly site: Site, roots: readonly number[]) {
    this.moves = new Int32Array(site.maze.cellCount).fill(NONE);
    this.#open = roots.map((cell) => ({ cell, g: 0 }));
  }

  get open(): Open[] {
    return this.#open = this.#open.filter(({ cell }) => this.moves[cell] === NONE);
  }

  /** The open cells that were there before the last step. */
  get rivals(): Open[] {
    return this.open.slice(0, this.open.length - this.added);
  }

  /** Takes a step, and returns the moves to its cell. */
  take(cell: number, from: number): number {
    const g = this.moves[cell] = from === NONE ? 0 : this.moves[from]! + 1;
    const found = this.site.maze.neighbours(cell).filter((next) => this.moves[next] === NONE);
    this.#open.push(...found.map((next) => ({ cell: next, g: g + 1 })));
    this.added = found.length;
    return g;
  }
}

function eachCellOnce(open: Open[]): Open[] {
  const seen = new Set<number>();
  return open.filter(({ cell }) => seen.size < seen.add(cell).size);
}

export function bfs(site: Site, run: SolverEngine): Narrator {
  const wave = new Wave(site, [run.entrance]);
  return {
    pseudocode: {
      start: "put the entrance in a queue",
      loop: "while the queue is not empty:",
      take: "  take its oldest cell; stop at the exit",
      add: "  add that cell's unvisited neighbours",
    },
    follow({ from, cell }) {
      const g = wave.take(cell, from);
      return () => [
        "take",
        `It takes ${site.at(cell)}, the oldest cell in the queue, which is ${
          counted(g, "move")
        } from the entrance, and finds ${
          wave.added === 0 ? "no unvisited neighbour" : counted(wave.added, "unvisited neighbour")
        }.`,
      ];
    },
    outlook() {
      const queue = eachCellOnce(wave.open);
      if (!queue[0]) return ENDED;
      return {
        next: `It takes ${site.at(queue[0].cell)}, which is first in the queue.`,
        choices: [queue[0].cell],
        marks: [
          ring("next", queue[0].cell),
          ...queue.map(({ cell }, index) => label("held", cell, index + 1)),
        ],
        facts: { "Cells in the queue, numbered": queue.length },
      };
    },
  };
}

export function bidirectional(site: Site, run: SolverEngine): Narrator {
  const waves = [new Wave(site, [run.entrance]), new Wave(site, run.exits)];
  const ENDS = ["entrance", "exit"];
  // The entrance's turn comes first, as if after one of the exit's.
  let [turn, level] = [1, NONE];
  return {
    pseudocode: {
      start: "start a queue at each end",
      loop: "the two take turns:",
      take: "  take every cell of the next distance",
      meet: "  stop at a cell that the other has taken",
    },
    follow({ from, cell, agent }) {
      [turn, level] = [agent, waves[agent]!.take(cell, from)];
      const other = waves[1 - agent]!.moves[cell]!;
      const taken = `The search from the ${ENDS[agent]} takes ${site.at(cell)}, ${
        counted(level, "move")
      } from there`;
      return () =>
        other === NONE
          ? ["take", `${taken}, as the oldest cell in its queue.`]
          : ["meet", `${taken} and ${other} from the ${ENDS[1 - agent]}, so the two have met.`];
    },
    outlook() {
      const queues = waves.map((wave) => eachCellOnce(wave.open));
      const continues = queues[turn]![0]?.g === level;
      const agent = continues ? turn : 1 - turn;
      const [head] = queues[agent]!;
      if (!head) return ENDED;
      const whose = continues
        ? `The search from the ${ENDS[agent]} still has cells`
        : `The search from the ${ENDS[agent]} now takes its cells`;
      return {
        next: `${whose} at distance ${head.g}; the oldest is ${site.at(head.cell)}.`,
        choices: [head.cell],
        marks: [
          ring("next", head.cell),
          ...queues.flat().map(({ cell, g }) => label("held", cell, g)),
        ],
        facts: {
          "Open from the entrance": queues[0]!.length,
          "Open from the exit": queues[1]!.length,
        },
      };
    },
  };
}

/** What a best-first search ranks its open cells by. */
interface Ranking {
  readonly name: string;
  readonly meaning: string;
  of(g: number, h: number): number;
  /** The rank with its working, in a sentence and in a cell. */
  format(g: number, h: number): [long: string, short: string];
}

function bestFirst(
  site: Site,
  run: SolverEngine,
  { name, meaning, of, format }: Ranking,
): Narrator {
  const wave = new Wave(site, [run.entrance]);
  const rank = ({ cell, g }: Open): number => of(g, estimate(run, cell));
  const spelt = ({ cell, g }: Open): [string, string] => format(g, estimate(run, cell));
  const ranked = (open: Open[]): Open[] =>
    eachCellOnce(open.toReversed().sort((a, b) => rank(a) - rank(b)));
  let last: Open | undefined;
  return {
    pseudocode: {
      start: "open the entrance",
      loop: "while some cells are open:",
      take: `  take the newest with the least ${name}`,
      meaning: `    (${meaning})`,
      add: "  stop at the exit; else open its neighbours",
    },
    follow({ from, cell }) {
      const taken = last = { cell, g: wave.take(cell, from) };
      return () => {
        const [rival] = ranked(wave.rivals);
        const against = !rival
          ? "as the only open cell"
          : rank(rival) === rank(taken)
          ? `because no open cell has a lower ${name}, and it wins the tie with ${
            site.at(rival.cell)
          } by being newer`
          : `because the best rival, ${site.at(rival.cell)}, has ${name} = ${rank(rival)}`;
        return ["take", `It takes ${site.at(cell)}, with ${spelt(taken)[0]}, ${against}.`];
      };
    },
    outlook() {
      const open = ranked(wave.open);
      const [best] = open;
      if (!best) return ENDED;
      const equals = open.filter((each) => rank(each) === rank(best)).length;
      const why = equals > 1
        ? `the newest of the ${equals} open cells with the least ${name}`
        : `the open cell with the least ${name}`;
      return {
        next: `It takes ${site.at(best.cell)}, ${why}: ${spelt(best)[0]}.`,
        choices: [best.cell],
        marks: [
          ring("next", best.cell),
          ...[...last ? [last] : [], ...open].map((each) =>
            label("held", each.cell, spelt(each)[1])
          ),
        ],
        facts: Object.fromEntries(
          open.slice(0, 4).map((each) => [`Open: ${site.at(each.cell)}`, spelt(each)[0]]),
        ),
      };
    },
  };
}

export function astar(site: Site, run: SolverEngine): Narrator {
  return bestFirst(site, run, {
    name: "f",
    meaning: "f = g + h: moves so far + estimate to go",
    of: (g, h) => g + h,
    format: (g, h) => [`f = g + h = ${g} + ${h} = ${g + h}`, `${g + h}\n${g}+${h}`],
  });
}

export function greedy(site: Site, run: SolverEngine): Narrator {
  return bestFirst(site, run, {
    name: "h",
    meaning: "h: the moves to go, if there were no walls",
    of: (_g, h) => h,
    format: (_g, h) => [`h = ${h}`, `${h}`],
  });
}
