import type { Point } from "@clew/maze-core";
import type { Theme } from "@clew/maze-canvas";

/**
 * What a mark means, which decides its colour.
 *
 * - `"now"`: what the last step did.
 * - `"next"`: what the next step may do.
 * - `"held"`: what the algorithm keeps in mind.
 * - `"ruled-out"`: what it tried, and left.
 */
export type Tone = "now" | "next" | "held" | "ruled-out";

/** Something drawn over a board, to point at a part of it. */
export type Mark =
  & { readonly tone: Tone }
  & (
    /** A ring in a cell. */
    | { readonly type: "ring"; readonly cell: number }
    /** A tint on some cells. */
    | { readonly type: "area"; readonly cells: readonly number[] }
    /** A bar along one side of a cell. */
    | { readonly type: "side"; readonly cell: number; readonly side: number }
    /** An arrow from a cell through one of its sides. */
    | { readonly type: "arrow"; readonly cell: number; readonly side: number }
    /** A few characters, on one line or two, in a cell or at a point of the board. */
    | { readonly type: "label"; readonly cell: number; readonly text: string; readonly at?: Point }
  );

/** The colour of the marks of a tone. */
export function colorOfTone(tone: Tone, theme: Theme): string {
  return {
    now: theme.route,
    next: theme.agents[2]!,
    held: theme.agents[0]!,
    "ruled-out": theme.agents[1]!,
  }[tone];
}

/** A ring by which an end can be dragged. */
export interface Handle {
  /** The cell that it is in. */
  readonly cell: number;
  /** The end that it belongs to. */
  readonly end: "entrance" | "exit";
  /** Its radius, in cells. */
  readonly radius: number;
}

/**
 * The cell that a zoomed view follows. The view moves each time you give a new object, even if it
 * has the same cell.
 */
export interface Focus {
  /** The cell to keep in sight. */
  readonly cell?: number;
}
