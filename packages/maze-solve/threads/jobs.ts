// The walking that a thread does. Each job is bounded, so a worker is soon idle again and can be
// stopped, and each depends only on the maze, so that a saved run can be replayed without threads.

import { countSides, firstSide, type Layout, NONE } from "@clew/maze-core/internal";
import { follow, type Follower } from "../structures/follower.ts";

const MAX_MOVES = 1024;

/** Leave `cell` by `side` and run down the corridor, or go on along a wall. */
export type Job = { readonly cell: number; readonly side: number } | {
  readonly follower: Follower;
};

/** What came of a job. */
export interface Reply {
  /** The cells that were walked into, in order. */
  readonly path: number[];
  /** For a mouse, the sides that lead on from the last cell. */
  readonly onward?: number;
  /** For a follower, its state after the last cell; absent once it has given up. */
  readonly follower?: Follower;
}

function runCorridor({ shape, cells }: Layout, cell: number, side: number): Reply {
  const path: number[] = [];
  let onward = 1 << side;
  while (countSides(onward) === 1 && path.length < MAX_MOVES) {
    const behind = shape.backSide(cell, firstSide(onward));
    path.push(cell = shape.across(cell, firstSide(onward)));
    onward = cells[cell]! & ~(1 << behind);
  }
  return { path, onward };
}

function followWall(layout: Layout, follower: Follower): Reply {
  const path: number[] = [];
  while (path.length < MAX_MOVES) {
    if (follow(layout, follower) === NONE) return { path };
    path.push(follower.cell);
  }
  return { path, follower };
}

/** Does a job. */
export function work(layout: Layout, job: Job): Reply {
  return "follower" in job
    ? followWall(layout, { ...job.follower })
    : runCorridor(layout, job.cell, job.side);
}
