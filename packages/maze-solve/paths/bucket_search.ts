// A* that does not sort. Open cells lie in a ring of buckets by their cost plus estimate, and a bucket
// is taken newest first, so a cell may be expanded too soon, and then again at a lower cost. That is
// rare in narrow buckets, and costs far less than a heap. The route is proved once no bucket can beat
// it. All is in one loop, which is a quarter faster than the same work in small methods.

import { firstSide, IntList, NONE, otherSides } from "@clew/maze-core/internal";
import { routeBack } from "../terrain/cost_search.ts";
import type { Bounds, Estimate } from "../terrain/estimate.ts";
import { type Moves, OUT } from "../terrain/moves.ts";
import { type Path, ROUNDING } from "./path.ts";
import { BATCH, type Task } from "./task.ts";

const BUCKETS = 2048;
const BUCKETS_A_MOVE = 16;
/** It gives up once it has expanded its cells this many times each. */
const MAX_REPEATS = 4;
/** It gives up too once it has passed this many buckets for each cell: they are too narrow. */
const MAX_EMPTY = 64;
/** The most moves of one cell that a set of bits can stand for. */
const MAX_MOVES = 30;
/** A way must be cheaper than this fraction of the last to count, and not just be rounded otherwise. */
const CHEAPER = 1 - 2 ** -48;

/** How far a search has got. */
interface Progress {
  /** The bucket that is being taken, how much of `entries` is used, and how many of those wait. */
  front: number;
  used: number;
  waiting: number;
  /** How many cells it has expanded. */
  work: number;
  /** The cheapest goal so far, and the most that a cheaper route may cost. */
  goal: number;
  limit: number;
  /** The least cost plus estimate of any cell that was too far ahead for the ring. */
  dropped: number;
}

/** Finds cheapest routes quickly, but gives up where they need moves of a very unusual price. */
export class BucketSearch {
  /** How many cells all its searches have expanded. */
  work = 0;
  declare private readonly moves: Moves;
  /** For each cell, the cost of the cheapest way found to it; `Infinity` if it is not in `found`. */
  declare private readonly costs: Float64Array;
  declare private readonly estimates: Float64Array;
  declare private readonly parents: Int32Array;
  declare private readonly isOpen: Uint8Array;
  private readonly found = new IntList();
  /** Where each bucket's newest entry is. An entry is a cell, and where the entry under it is. */
  private readonly tops = new Int32Array(BUCKETS);
  private entries = new Int32Array(1024);

  constructor(moves: Moves) {
    const { length } = moves.cells;
    this.moves = moves;
    this.costs = new Float64Array(length).fill(Infinity);
    this.estimates = new Float64Array(length);
    this.parents = new Int32Array(length);
    this.isOpen = new Uint8Array(length);
  }

  /** A cheapest route, or `null` if there is none within the limit; `undefined` if it gives up. */
  *find(from: number, toGoal: Estimate, limit: number): Task<Path | null | undefined> {
    if (BUCKETS_A_MOVE / toGoal.typicalCost === Infinity) return undefined;
    const bounds = toGoal.boundsAloneFrom(from);
    this.#start(from, toGoal.from(from));
    const progress = {
      front: 0,
      used: 2,
      waiting: 1,
      work: 0,
      goal: NONE,
      limit,
      dropped: Infinity,
    };
    for (;; yield) {
      if (!this.#advance(progress, toGoal, bounds, toGoal.from(from))) return undefined;
      if (progress.waiting === 0) break;
    }
    const { goal, dropped } = progress;
    if (dropped <= progress.limit && dropped < Infinity) return undefined;
    if (goal === NONE) return null;
    return { route: routeBack(goal, (cell) => this.parents[cell]!), cost: this.costs[goal]! };
  }

  /** Expands a batch of cells. It returns false if it gives up. `least` is the estimate at the start. */
  #advance(
    progress: Progress,
    toGoal: Estimate,
    bounds: Bounds | undefined,
    least: number,
  ): boolean {
    const { moves, costs, estimates, parents, isOpen, found, tops } = this;
    const perCost = BUCKETS_A_MOVE / toGoal.typicalCost;
    const custom = moves.rules.custom?.outOf.size ? moves.rules.custom.outOf : undefined;
    let { entries } = this;
    let { front, used, waiting, work, limit } = progress;

    for (const pause = work + BATCH; waiting > 0 && work < pause;) {
      const top = tops[front & BUCKETS - 1]!;
      if (top === NONE) {
        // A bucket's cells may be rounded into the next, so the end comes a bucket late.
        if (front++ > (limit - least) * perCost) waiting = 0;
        else if (front > 2 * BUCKETS + MAX_EMPTY * work) return false;
        continue;
      }
      const cell = entries[top]!;
      tops[front & BUCKETS - 1] = entries[top + 1]!;
      waiting--;
      const sofar = costs[cell]!;
      if (isOpen[cell] === 0 || sofar + estimates[cell]! > limit) continue;
      isOpen[cell] = 0;
      this.work++;
      if (++work > MAX_REPEATS * found.size) return false;
      if (estimates[cell] === 0 && toGoal.isGoal(cell)) {
        progress.goal = cell;
        limit = sofar * (1 - ROUNDING);
        continue;
      }

      const listed = custom?.has(cell) ? moves.list(cell, OUT) : NONE;
      if (listed > MAX_MOVES) return false;
      if (used + 2 * MAX_MOVES > entries.length) entries = this.#moreEntries();
      let set = listed === NONE ? moves.cheaperFrom(cell, costs) : (1 << listed) - 1;
      for (; set !== 0; set = otherSides(set)) {
        const move = firstSide(set);
        const next = listed === NONE ? moves.across(cell, move) : moves.ends[move]!;
        const cost = sofar + (listed === NONE ? moves.priceInto(next, move) : moves.prices[move]!);
        const known = costs[next]!;
        if (cost >= known * CHEAPER) continue;
        if (known === Infinity) {
          found.push(next);
          estimates[next] = bounds ? bounds.from(next) * bounds.unit : toGoal.from(next);
        }
        costs[next] = cost;
        parents[next] = cell;
        isOpen[next] = 1;
        const ahead = (cost + estimates[next]! - least) * perCost - front;
        if (ahead >= BUCKETS) {
          progress.dropped = Math.min(progress.dropped, cost + estimates[next]!);
          continue;
        }
        const bucket = front + (ahead > 0 ? ahead | 0 : 0) & BUCKETS - 1;
        entries[used] = next;
        entries[used + 1] = tops[bucket]!;
        tops[bucket] = used;
        used += 2;
        waiting++;
      }
    }
    progress.front = front;
    progress.used = used;
    progress.waiting = waiting;
    progress.work = work;
    progress.limit = limit;
    return true;
  }

  /** Forgets the last search, and puts one cell in the first bucket. */
  #start(from: number, estimate: number): void {
    const { costs, found, tops, entries } = this;
    for (const cell of found.view()) costs[cell] = Infinity;
    found.size = 0;
    found.push(from);
    costs[from] = 0;
    this.estimates[from] = estimate;
    this.parents[from] = NONE;
    this.isOpen[from] = 1;
    tops.fill(NONE)[0] = 0;
    entries.set([from, NONE]);
  }

  #moreEntries(): Int32Array<ArrayBuffer> {
    const { entries } = this;
    (this.entries = new Int32Array(2 * entries.length)).set(entries);
    return this.entries;
  }
}
