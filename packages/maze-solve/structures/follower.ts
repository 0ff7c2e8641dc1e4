import { type CellSide, cellSide, hasSide, type Layout, NONE } from "@clew/maze-core/internal";

/** Where a wall follower is. It is plain data, so that it can be sent to a worker and back. */
export interface Follower {
  cell: number;
  /** The side that its hand is on, or that it came in by; `NONE` until it has found a wall. */
  side: number;
  /** The first move that it made along the wall, or `NONE`. */
  first: CellSide;
}

/** The open side that the right hand meets first, sweeping from `side`; `NONE` if sealed in. */
export function sideToTheRight({ shape, cells }: Layout, cell: number, side: number): number {
  for (let tries = shape.sideCount; tries > 0; tries--) {
    side = (side === 0 ? shape.sideCount : side) - 1;
    if (hasSide(cells[cell]!, side)) return side;
  }
  return NONE;
}

/** A wall of a cell to put a hand on, the board's edge if it has one; `NONE` in an open room. */
function wallAtHand({ shape, cells }: Layout, cell: number): number {
  let wall = NONE;
  for (let side = 0; side < shape.sideCount; side++) {
    if (!shape.hasSide(cell, side) || hasSide(cells[cell]!, side)) continue;
    if (wall === NONE || shape.neighbour(cell, side) === NONE) wall = side;
  }
  return wall;
}

/** A follower that starts in a cell. In an endpoint, its hand is on the wall that has the gap. */
export function followerAt(layout: Layout, cell: number): Follower {
  const gap = [layout.entrance, layout.exit].find((end) => end.cell === cell)?.gap;
  return { cell, side: gap ?? wallAtHand(layout, cell), first: NONE };
}

/** Moves a follower one cell, and returns that cell; `NONE` once it could only repeat itself. */
export function follow(layout: Layout, follower: Follower): number {
  const { shape } = layout;
  const { cell } = follower;
  if (follower.side === NONE) {
    // Its last neighbour is straight down the board, or outward, so this comes to a wall.
    for (let side = 0; side < shape.sideCount; side++) {
      follower.cell = Math.max(follower.cell, shape.neighbour(cell, side));
    }
    follower.side = wallAtHand(layout, follower.cell);
    // Or, where the board wraps, to its last cell.
    return follower.cell === cell ? NONE : follower.cell;
  }
  const side = sideToTheRight(layout, cell, follower.side);
  if (side === NONE || cellSide(cell, side) === follower.first) return NONE;
  if (follower.first === NONE) follower.first = cellSide(cell, side);
  follower.side = shape.backSide(cell, side);
  return follower.cell = shape.across(cell, side);
}
