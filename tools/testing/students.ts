// Algorithms as a class might hand them in: some right, and some wrong in ways that are easily missed.

import type { ShapeName } from "@clew/maze-core";
import { type Builder, defineGenerator, type MazeGenerator } from "@clew/maze-gen";
import { defineSolver, type Explorer, type MazeSolver } from "@clew/maze-solve";

type Steps = Generator<void, "no-route" | void>;

const SQUARES: ShapeName[] = ["square"];

function solver(name: string, steps: (run: Explorer) => Steps, shapes = SQUARES): MazeSolver {
  return defineSolver({ name, shapes, steps });
}

interface Entry {
  readonly cell: number;
  readonly from: number;
  readonly moves: number;
}

/** The parts of a search in which students make mistakes. */
interface Search {
  /** The entry with the lowest is taken next. */
  readonly priority?: (entry: Entry, run: Explorer) => number;
  /** Whether an entry joins the queue. */
  readonly admits?: (entry: Entry, queue: Entry[], run: Explorer) => boolean;
  readonly maxCells?: number;
}

/** A best-first search, which is breadth-first unless it is told otherwise. */
function search(name: string, parts: Search, shapes?: ShapeName[]): MazeSolver {
  const { priority = ({ moves }) => moves, admits = () => true, maxCells = Infinity } = parts;
  return solver(name, function* (run): Steps {
    const queue = [{ cell: run.entrance, from: -1, moves: 0, rank: 0 }];
    const done = new Uint8Array(run.maze.cellCount);
    for (let count = 0; queue.length > 0 && count < maxCells;) {
      const { cell, from, moves } = queue.shift()!;
      if (done[cell]) continue;
      done[cell] = 1;
      count++;
      if (run.expand(cell, from)) yield;
      for (const next of run.maze.neighbours(cell)) {
        const entry = { cell: next, from: cell, moves: moves + 1, rank: 0 };
        if (done[next] || !admits(entry, queue, run)) continue;
        entry.rank = priority(entry, run);
        let place = queue.length;
        for (; place > 0 && queue[place - 1]!.rank > entry.rank; place--) {
          queue[place] = queue[place - 1]!;
        }
        queue[place] = entry;
      }
    }
    return "no-route";
  }, shapes);
}

const aStar = ({ cell, moves }: Entry, run: Explorer): number => moves + run.estimate(cell);

function* descend(run: Explorer, cell: number, seen: Set<number>): Steps {
  seen.add(cell);
  yield* tryEach(run, cell, run.maze.neighbours(cell), seen);
}

/** It recurses over the list too, as a student of Lisp would, and so needs much stack. */
function* tryEach(
  run: Explorer,
  cell: number,
  [next, ...rest]: number[],
  seen: Set<number>,
): Steps {
  if (next === undefined) return;
  yield* tryEach(run, cell, rest, seen);
  if (seen.has(next)) return;
  if (run.move(next)) yield;
  yield* descend(run, next, seen);
  if (run.backtrack(cell)) yield;
}

/** Carves depth first. `keyOf` gives what a visited cell is remembered by. */
function backtracker(
  name: string,
  { maxDepth = Infinity, keyOf = (cell: number, _: Builder): unknown => cell },
): MazeGenerator {
  return defineGenerator({
    name,
    shapes: SQUARES,
    *steps(run) {
      const [stack, seen] = [[0], new Set([keyOf(0, run)])];
      while (stack.length > 0) {
        const cell = stack.at(-1)!;
        const fresh = run.maze.adjacent(cell).filter((next) => !seen.has(keyOf(next, run)));
        if (fresh.length === 0 || stack.length === maxDepth) stack.pop();
        else {
          const next = run.random.pick(fresh);
          seen.add(keyOf(next, run));
          stack.push(next);
          if (run.carve(cell, next)) yield;
        }
      }
    },
  });
}

/** Kruskal's algorithm, with a label for each cell's set in an array of some kind. */
function labelling(name: string, Labels: typeof Uint8Array | typeof Uint32Array): MazeGenerator {
  return defineGenerator({
    name,
    shapes: SQUARES,
    *steps(run) {
      const cells = Array.from({ length: run.maze.cellCount }, (_, cell) => cell);
      const labels = new Labels(cells);
      const walls = cells.flatMap((a) => run.maze.adjacent(a).map((b) => [a, b] as const));
      run.random.shuffle(walls);
      for (const [a, b] of walls) {
        const [kept, lost] = [labels[a]!, labels[b]!];
        if (kept === lost) continue;
        for (let at = labels.indexOf(lost); at >= 0; at = labels.indexOf(lost, at)) {
          labels[at] = kept;
        }
        if (run.carve(a, b)) yield;
      }
    },
  });
}

export const RIGHT = {
  breadthFirst: search("breadth_first", {}),
  aStar: search("a_star", { priority: aStar }),
  disguised: search("a_star_in_name", { priority: ({ moves }, run) => moves + run.estimate(0) }),
  recursive: solver("recursive", function* (run): Steps {
    yield* descend(run, run.entrance, new Set());
    return "no-route";
  }),
  backtracker: backtracker("backtracker", {}),
  labelling: labelling("labelling", Uint32Array),
};

/** Each with a word from a claim that it fails, when the shortest route or a perfect maze is required. */
export const WRONG: [MazeSolver | MazeGenerator, claim: string][] = [
  [search("stops_at_300_cells", { maxCells: 300 }), "no-route"],
  [search("stops_at_2000_cells", { maxCells: 2000 }), "no-route"],
  [search("no_route_over_999", { admits: ({ moves }) => moves < 1000 }), "no-route"],
  [search("short_queue", { admits: (_, queue) => queue.length < 64 }), "shortest"],
  [search("forgets_cell_0", { admits: ({ cell }) => !!cell }), "no-route"],
  [search("moves_in_a_byte", { priority: ({ moves }) => moves & 255 }), "shortest"],
  [search("greedy", { priority: ({ cell }, run) => run.estimate(cell) }), "shortest"],
  [
    search("overestimates", {
      priority: ({ cell, moves }, run) => moves + 1.1 * run.estimate(cell),
    }),
    "shortest",
  ],
  [
    search("never_improves", {
      priority: aStar,
      admits: ({ cell }, queue) => !queue.some((entry) => entry.cell === cell),
    }),
    "shortest",
  ],
  [
    search("height_for_width", {
      priority({ cell, moves }, { maze: { height }, exits: [exit = 0] }): number {
        const rows = Math.floor(cell / height) - Math.floor(exit / height);
        return moves + Math.abs(rows) + Math.abs(cell % height - exit % height);
      },
    }),
    "shortest",
  ],
  [
    search("manhattan_on_hexagons", {
      priority({ cell, moves }, { maze, exits: [exit = 0] }): number {
        const [a, b] = [maze.coordinateOf(cell), maze.coordinateOf(exit)];
        return moves + Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
      },
    }, ["hex"]),
    "shortest",
  ],
  [
    solver("forgets_to_yield", function* (run): Steps {
      for (const _ of descend(run, run.entrance, new Set()));
      yield;
    }),
    "finishes",
  ],
  [backtracker("stack_of_500", { maxDepth: 500 }), "connects"],
  [
    // (1, 11) and (11, 1) are both "111".
    backtracker("joined_keys", {
      keyOf: (cell, { maze: { shape } }) => `${shape.rowOf(cell)}${shape.columnOf(cell)}`,
    }),
    "connects",
  ],
  [labelling("labels_in_a_byte", Uint8Array), "connects"],
];
