import type { Point, Shape } from "@clew/maze-core";
import type { Layout } from "@clew/maze-core/internal";
import { line, type LineSegment, type Pen, type Segment, trace } from "../segment.ts";

/** A rectangle on paper. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The neighbours that a line joins a cell to. `NONE` among them makes it reach the cell's centre. */
export type WaysOf = (cell: number) => number[];

/** Something that a kind of board shows besides its walls, such as the names of its floors. */
export interface Decoration {
  readonly name: string;
  /** Which of a picture's colours it has. */
  readonly ink: "wall" | "background";
  /** The width of its lines. Without one, it is filled. */
  readonly width?: number;
  trace(pen: Pen): void;
}

/** How much room the decorations in a cell have, in cells. */
export interface DecorationRoom {
  /** The width of a passage. */
  readonly passage: number;
  /** A mark that is smaller than this gets no number, since that could not be read. */
  readonly smallestNumbered?: number;
}

/** Where a shape's cells are on paper, in units of one cell. */
export abstract class ShapeGeometry {
  /** The radius of the largest circle that fits in a cell. */
  readonly room: number = 0.5;
  /** How far a cell reaches from its centre, across or down. */
  readonly reach: number = 0.6;
  /** How far walls stand in from the edges of a cell. Only a weave's do. */
  readonly inset: number = 0;
  /** Whether all walls are upright or level, and so can lie on whole pixels. */
  readonly isRectilinear: boolean = false;
  /** Whether a passage may join two cells that do not touch, under a bridge or across the rim. */
  readonly hasSplitPassages: boolean = false;

  /** Takes the size of the board, and how far apart its columns and its rows are. */
  constructor(
    readonly shape: Shape,
    readonly width: number,
    readonly height: number,
    readonly columnPitch = 1,
    readonly rowPitch = 1,
  ) {}

  /** One more than the highest side that is an edge on paper. Stairs are sides that are not. */
  get edgeCount(): number {
    return this.shape.sideCount;
  }

  /** Whether a line from a cell to its neighbour may stop, and go on somewhere else on paper. */
  get hasJumps(): boolean {
    return this.hasSplitPassages;
  }

  /** The room that `labels` take. */
  labelBoxes(): Box[] {
    return [];
  }

  /** The decorations that belong to the whole board. */
  labels(): Decoration[] {
    return [];
  }

  /** The decorations in some cells of a maze, which go over any route. */
  decorate(_layout: Layout, _cells: Iterable<number>, _room: DecorationRoom): Decoration[] {
    return [];
  }

  abstract centreOf(cell: number): Point;

  /** One side of a cell, running clockwise round it. */
  abstract edgeOf(cell: number, side: number): Segment;

  /** The cell at a point, or -1. */
  abstract cellAt(x: number, y: number): number;

  /** The cell that touches a side on paper, or -1. */
  beyond(cell: number, side: number): number {
    return this.shape.neighbour(cell, side);
  }

  /** A number that two edges share if they lie on one line or circle. */
  trackOf(edge: Segment): number {
    const { from, to } = edge as LineSegment;
    if (Math.abs(from.y - to.y) < 1e-6) return 4 * Math.round(4 * from.y);
    const slope = (to.x - from.x) / (to.y - from.y);
    return 4 * Math.round(4 * (from.x - slope * from.y)) + 2 + Math.sign(Math.round(4 * slope));
  }

  /** The part of a line that leads from the middle of a cell to the middle of a neighbour. */
  linkOf(cell: number, next: number, _waysOf: WaysOf): Segment[] {
    const [from, to] = [this.centreOf(cell), this.centreOf(next)];
    return [line(from.x, from.y, to.x, to.y)];
  }

  /** Visits every cell that overlaps a box, and some that are near it. */
  forEachIn(box: Box, visit: (cell: number) => void): void {
    const { shape, columnPitch, rowPitch } = this;
    const first = Math.max(0, Math.floor(box.left / columnPitch) - 1);
    const last = Math.min(shape.width - 1, Math.floor(box.right / columnPitch));
    const bottom = Math.min(shape.height - 1, Math.floor(box.bottom / rowPitch));
    for (let row = Math.max(0, Math.floor(box.top / rowPitch) - 1); row <= bottom; row++) {
      for (let column = first; column <= last; column++) visit(row * shape.width + column);
    }
  }

  /** Draws one side of a cell. */
  traceEdge(pen: Pen, cell: number, side: number): void {
    trace(pen, this.edgeOf(cell, side));
  }

  /** Draws outlines that together cover some cells. */
  traceCells(pen: Pen, cells: ArrayLike<number>): void {
    for (let index = 0; index < cells.length; index++) this.traceCell(pen, cells[index]!);
  }

  /** Draws the outline of a cell. */
  traceCell(pen: Pen, cell: number): void {
    for (let side = 0, joined = false; side < this.edgeCount; side++) {
      if (!this.shape.hasSide(cell, side)) continue;
      trace(pen, this.edgeOf(cell, side), joined);
      joined = true;
    }
  }
}
