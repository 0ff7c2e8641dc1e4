import { firstSide, type Layout, NONE, otherSides, withoutSide } from "@clew/maze-core/internal";

// A cell's byte.
const VISITED = 1;
const EXIT = 2;
/** The cell was reached from an exit, by a solver that works from both ends. */
const BACKWARD = 4;
/** The cell was ruled out, or visited before a restart. */
const LEFT = 8;
/** Above these bits: one more than the side that the cell was first entered by, or 0 for a root. */
const SIDE_SHIFT = 4;

/**
 * Where a solver has been: a tree in which each cell points to the one it was first entered from.
 * Read back from any cell, that is a route of open sides with its loops erased. Every solver's route
 * comes from here.
 */
export class Trail {
  declare private readonly layout: Layout;
  declare private readonly marks: Uint8Array;
  /** How many cells have been visited or ruled out. */
  count = 0;

  constructor(layout: Layout, exits: readonly number[]) {
    this.layout = layout;
    this.marks = new Uint8Array(layout.cells.length);
    for (const cell of exits) this.marks[cell] = EXIT;
  }

  isVisited(cell: number): boolean {
    return (this.marks[cell]! & VISITED) !== 0;
  }

  isExit(cell: number): boolean {
    return (this.marks[cell]! & EXIT) !== 0;
  }

  isBackward(cell: number): boolean {
    return (this.marks[cell]! & BACKWARD) !== 0;
  }

  /** Whether a cell was visited or ruled out. */
  isTouched(cell: number): boolean {
    return (this.marks[cell]! & (VISITED | LEFT)) !== 0;
  }

  /** The open sides of a cell that lead to cells not yet visited. */
  unvisitedSides(cell: number): number {
    const { shape, cells } = this.layout;
    let unvisited = 0;
    for (
      let sides = withoutSide(cells[cell]!, this.#backOf(cell));
      sides !== 0;
      sides = otherSides(sides)
    ) {
      const side = firstSide(sides);
      unvisited |= (~this.marks[shape.across(cell, side)]! & VISITED) << side;
    }
    return unvisited;
  }

  fill(cell: number): void {
    if (!this.isTouched(cell)) this.count++;
    this.marks[cell]! |= LEFT;
  }

  /** Starts a tree: at the entrance or, working backward, at an exit. */
  root(cell: number): void {
    if (this.isVisited(cell)) return;
    if (!this.isTouched(cell)) this.count++;
    this.marks[cell]! |= this.isExit(cell) ? VISITED | BACKWARD : VISITED;
  }

  /** Goes from a visited cell to a neighbour. Returns whether that joins the entrance to an exit. */
  enter(from: number, cell: number): boolean {
    const { shape } = this.layout;
    const marks = this.marks;
    const side = shape.sideBetween(cell, from);
    const origin = marks[from]!;
    const mark = marks[cell]!;
    if (mark & VISITED) return ((mark ^ origin) & BACKWARD) !== 0;
    marks[cell] = mark | VISITED | origin & BACKWARD | side + 1 << SIDE_SHIFT;
    if (!(mark & LEFT)) this.count++;
    return (mark & EXIT) !== 0 && !(origin & BACKWARD);
  }

  /** Visits a new cell through its side `back`, in a search from the entrance. Returns `isExit`. */
  reach(cell: number, back: number): boolean {
    this.count++;
    return ((this.marks[cell]! |= VISITED | back + 1 << SIDE_SHIFT) & EXIT) !== 0;
  }

  /** Forgets how each cell was reached, but not that it was. */
  forget(): void {
    this.marks.forEach((mark, cell, marks) => {
      if (mark & VISITED) marks[cell] = mark & EXIT | LEFT;
    });
  }

  /** The cell that this one was first entered from, or `NONE`. */
  parentOf(cell: number): number {
    const side = this.#backOf(cell);
    return side === NONE ? NONE : this.layout.shape.across(cell, side);
  }

  /** The cells from the root of a tree to `cell`, then from `onward` to the root of its own. */
  route(cell: number, onward: number = NONE): Uint32Array {
    const middle = this.#depth(cell);
    const route = new Uint32Array(middle + this.#depth(onward));
    for (let index = middle - 1; index >= 0; index--, cell = this.parentOf(cell)) {
      route[index] = cell;
    }
    for (let index = middle; index < route.length; index++, onward = this.parentOf(onward)) {
      route[index] = onward;
      if (this.isExit(onward)) return route.slice(0, index + 1);
    }
    return route;
  }

  #backOf(cell: number): number {
    return (this.marks[cell]! >> SIDE_SHIFT) - 1;
  }

  #depth(cell: number): number {
    let depth = 0;
    for (; cell !== NONE; cell = this.parentOf(cell)) depth++;
    return depth;
  }
}
