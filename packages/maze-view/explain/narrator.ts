// What the narrators of all algorithms share.

import type { Maze, PassageStep, Step } from "@clew/maze-core";
import { type Grid, type Layout, layoutOf, listed, UP } from "@clew/maze-core/internal";
import type { Mark, Tone } from "../board/marks.ts";
import { sideName } from "../input/directions.ts";
import { formatPlace } from "../words.ts";

/** On a larger board, marks on every cell could not be seen, and are left out. */
const MAX_MARKED_CELLS = 40_000;

/** A line of the pseudocode, by its key, and what a step did and why. */
export type Told = [line: string, sentence: string];

/** The state of an algorithm between two steps. */
export interface Outlook {
  /** What it will do next, and why. */
  readonly next: string;
  /** The cells that the next step can be in. With none, the algorithm has ended. */
  readonly choices: readonly number[];
  readonly marks?: readonly Mark[];
  readonly facts?: Readonly<Record<string, string | number>>;
}

/**
 * Follows a run from its steps, keeping what it needs of the algorithm's state. It never looks ahead,
 * so what it foresees a learner can foresee too.
 */
export interface Narrator {
  readonly pseudocode: Readonly<Record<string, string>>;
  /** Takes what the algorithm has noted, before the step that it belongs to. */
  hear?(note: never): void;
  /** Takes a step, cheaply. What it returns is called only if no other step has followed. */
  follow(step: Step & Pick<PassageStep, "from" | "turns">): () => Told;
  outlook(): Outlook;
}

/** A maze as narrators speak of it, and mark it. */
export class Site {
  readonly layout: Layout;
  readonly shape: Grid;
  /** Whether there are few enough cells to mark them all. */
  readonly isSmall: boolean;

  constructor(readonly maze: Maze) {
    this.layout = layoutOf(maze);
    this.shape = this.layout.shape;
    this.isSmall = maze.cellCount <= MAX_MARKED_CELLS;
  }

  at(cell: number): string {
    return formatPlace(this.maze, cell);
  }

  side(cell: number, side: number): string {
    return sideName(this.shape, cell, side);
  }

  /** Which way a neighbour lies. */
  way(from: number, cell: number): string {
    return this.side(from, this.shape.sideTo(from, cell));
  }

  /** "the wall between (0, 0) and (1, 0)", or the stair. */
  between(from: number, cell: number): string {
    const kind = this.isStair(from, cell) ? "stair" : "wall";
    return `the ${kind} between ${this.at(from)} and ${this.at(cell)}`;
  }

  /** "its north wall", or "its stair up". */
  barrier(from: number, cell: number): string {
    if (!this.isStair(from, cell)) return `its ${this.way(from, cell)} wall`;
    return `its stair ${this.shape.sideTo(from, cell) === UP ? "up" : "down"}`;
  }

  isStair(from: number, cell: number): boolean {
    return this.shape.floorOf(from) !== this.shape.floorOf(cell);
  }

  /** The order in which the sides of a cell are numbered. */
  get order(): string {
    return this.shape.floors > 1 ? "clockwise with stairs last" : "clockwise";
  }

  /** "north or east". */
  ways(from: number, cells: readonly number[]): string {
    return listed(cells.map((cell) => this.way(from, cell)), "or");
  }

  /** How one of some neighbours was chosen. */
  chosen(from: number, cells: readonly number[], kind: string): string {
    return cells.length === 1
      ? `its only ${kind}`
      : `drawn at random from its ${kind}s (${this.ways(from, cells)})`;
  }

  /** A choice among some neighbours that is still to be made. */
  choice(from: number, cells: readonly number[], kind: string): string {
    return cells.length === 1
      ? `${this.ways(from, cells)}, its only ${kind}`
      : `${this.ways(from, cells)}, at random`;
  }

  wallMark(tone: Tone, cell: number, next: number): Mark {
    return { type: "side", tone, cell, side: this.shape.sideTo(cell, next) };
  }

  arrows(tone: Tone, cell: number, cells: readonly number[]): Mark[] {
    return cells.map((next) => ({
      type: "arrow",
      tone,
      cell,
      side: this.shape.sideTo(cell, next),
    }));
  }
}

export function label(tone: Tone, cell: number, text: string | number): Mark {
  return { type: "label", tone, cell, text: `${text}` };
}

export function ring(tone: Tone, cell: number): Mark {
  return { type: "ring", tone, cell };
}

export function area(tone: Tone, cells: readonly number[]): Mark {
  return { type: "area", tone, cells };
}

/** The numbers from `first`, `count` of them. */
export function span(first: number, count: number, stride = 1): number[] {
  return Array.from({ length: count }, (_, index) => first + index * stride);
}

/** The outlook of an algorithm that has nothing left to do. */
export const ENDED: Outlook = { next: "", choices: [] };

/** The outlook of a walker that goes to one of some neighbours. */
export function going(site: Site, here: number, choices: number[], next: string): Outlook {
  return choices.length === 0
    ? ENDED
    : { next, choices, marks: site.arrows("next", here, choices) };
}
