// Jump point search for four ways. Among equal routes it follows only the one that moves along a
// column as soon as it can. That route leaves a row only round the corner of a wall, which a table
// of the rows finds at once, so the search runs along columns and stops only where a row leads on.

import { Direction } from "@clew/maze-core";
import {
  firstSide,
  type Grid,
  hasSide,
  NONE,
  otherSides,
  withoutSide,
} from "@clew/maze-core/internal";
import type { Bounds } from "../../terrain/estimate.ts";
import type { Path } from "../path.ts";
import { LeadQueue } from "./lead_queue.ts";
import { HORIZONTAL, RowScans } from "./row_scans.ts";
import { BATCH, type Task } from "../task.ts";

const { EAST, SOUTH, WEST } = Direction;

/** The most bends of a corridor that are followed at once, so that a short query stays short. */
const MAX_BENDS = 32;

const LARGEST_INTEGER = 2 ** 31 - 1;

/** Finds shortest routes without diagonals, over plain squares. It reads no costs. */
export class StraightJumps {
  declare readonly rows: RowScans;
  /** How many jumps all its searches have made. */
  work = 0;
  declare private readonly shape: Grid;
  private readonly leads = new LeadQueue();
  /**
   * For each cell, `ceiling` less the length of the shortest way found to it. Each search raises the
   * ceiling by more than any length, so what earlier ones wrote reads as too long.
   */
  declare private readonly marks: Int32Array;
  private ceiling = 0;
  private goal = NONE;
  /** The ends of the stretch of the goal's row from which a straight line leads to it. */
  private goalFirst = NONE;
  private goalLast = NONE;
  /** The least that the route's length can be, and the most that it may. */
  private floor = 0;
  private limit = 0;
  private bounds: Bounds | undefined = undefined;

  constructor(shape: Grid, passages: Uint8Array) {
    this.rows = new RowScans(shape, passages);
    this.shape = shape;
    this.marks = new Int32Array(passages.length);
  }

  *find(from: number, goal: number, limit: number, bounds: Bounds | undefined): Task<Path | null> {
    this.#start(from, goal, limit, bounds);
    for (;; yield) {
      const path = this.#advance();
      if (path !== undefined) return path;
    }
  }

  /** Makes a batch of jumps. It returns `undefined` if the search has not ended. */
  #advance(): Path | null | undefined {
    const { leads, marks } = this;
    // A jump takes a fraction of the time of an expansion.
    for (const pause = this.work + 8 * BATCH; this.work < pause;) {
      const lead = leads.take();
      if (lead === NONE) return null;
      const cell = leads.cellOf(lead);
      const length = leads.lengthOf(lead);
      if (this.ceiling - length < marks[cell]!) continue;
      // Its estimate was exact, so no other lead can do better.
      if (this.#seesGoal(cell)) return this.#path(lead);
      for (let sides = leads.sidesOf(lead); sides !== 0; sides = otherSides(sides)) {
        this.#jump(lead, cell, length, firstSide(sides));
      }
    }
  }

  #start(from: number, goal: number, limit: number, bounds: Bounds | undefined): void {
    const { leads, marks, rows } = this;
    if (this.ceiling > LARGEST_INTEGER - marks.length - 1) marks.fill(this.ceiling = 0);
    this.ceiling += marks.length + 1;
    this.goal = goal;
    this.goalFirst = rows.endOfRun(goal, WEST);
    this.goalLast = rows.endOfRun(goal, EAST);
    this.bounds = bounds;
    this.floor = this.#estimate(from);
    this.limit = Math.min(limit, marks.length) | 0;
    leads.clear();
    marks[from] = this.ceiling;
    this.#open(leads.make(from, NONE, 0, rows.exits[from]!), from, 0);
  }

  #seesGoal(cell: number): boolean {
    return cell >= this.goalFirst && cell <= this.goalLast;
  }

  #estimate(cell: number): number {
    const { bounds } = this;
    const moves = this.shape.distance(cell, this.goal);
    if (bounds === undefined) return moves;
    return Math.max(moves, Math.min(bounds.from(cell) * bounds.unit, this.marks.length) | 0);
  }

  #open(lead: number, cell: number, length: number): void {
    const total = length + this.#estimate(cell);
    if (total <= this.limit) this.leads.add(lead, total - this.floor);
  }

  /** Goes to the next cell that has a choice of ways on, round any bends that have none. */
  #jump(lead: number, cell: number, length: number, side: number): void {
    const { rows, leads, marks, shape: { width } } = this;
    for (let bends = 0;; bends++) {
      this.work++;
      let sides: number;
      if (hasSide(HORIZONTAL, side)) {
        const moves = rows.lengthFrom(cell, side);
        cell += side === EAST ? moves : -moves;
        length += moves;
        sides = rows.onwardFrom(cell, side);
      } else {
        const step = side === SOUTH ? width : -width;
        do {
          sides = withoutSide(rows.exits[cell += step]!, side ^ 2);
        } while (++length < this.limit && sides === 1 << side && !this.#seesGoal(cell));
      }
      const seesGoal = this.#seesGoal(cell);
      if (sides === 0 && !seesGoal || this.ceiling - length <= marks[cell]!) return;
      marks[cell] = this.ceiling - length;
      lead = leads.make(cell, lead, length, sides);
      if (otherSides(sides) !== 0 || seesGoal || bends === MAX_BENDS || length >= this.limit) {
        return this.#open(lead, cell, length);
      }
      side = firstSide(sides);
    }
  }

  /** Fills in the straight lines from the goal back through a lead and its parents. */
  #path(last: number): Path {
    const { leads, goal, shape: { width } } = this;
    const cost = leads.lengthOf(last) + Math.abs(goal - leads.cellOf(last));
    const route = new Uint32Array(cost + 1);
    let cell = route[cost] = goal;
    for (let lead = last, index = cost; lead !== NONE; lead = leads.parentOf(lead)) {
      const offset = leads.cellOf(lead) - cell;
      const step = Math.sign(offset) * (Math.abs(offset) < width ? 1 : width) | 0;
      for (const end = leads.lengthOf(lead); index > end;) route[--index] = cell += step;
    }
    return { route, cost };
  }
}
