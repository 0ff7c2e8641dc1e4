import type { Point, Shape } from "@clew/maze-core";
import { NONE, ringSize } from "@clew/maze-core/internal";
import { type ArcSegment, onCircle, type Segment } from "../segment.ts";
import { type Box, ShapeGeometry, type WaysOf } from "./shape_geometry.ts";

const TURN = 2 * Math.PI;
const CLOCKWISE = 4;
/** How far through a cell with two outer neighbours the middle of each side is. */
const DOORS = [0.5, 0, 0.25, 0.75, 1];

/** Rings that are 1 deep, round a centre of radius 1. Angles here are in turns from the top. */
export class PolarGeometry extends ShapeGeometry {
  override readonly room: number = 0.42;
  override readonly reach: number = 1;
  readonly #middle: Point;

  constructor(shape: Shape) {
    super(shape, 2 * shape.height, 2 * shape.height);
    this.#middle = { x: shape.height, y: shape.height };
  }

  centreOf(cell: number): Point {
    return cell === 0
      ? this.#middle
      : this.#point(this.shape.rowOf(cell) + 0.5, this.#turns(cell, 0.5));
  }

  edgeOf(cell: number, side: number): Segment {
    if (cell === 0) return this.#arc(1, side / 6, (side + 1) / 6);
    const ring = this.shape.rowOf(cell);
    const [start, end] = [this.#turns(cell, 0), this.#turns(cell, 1)];
    const split = this.shape.hasSide(cell, 3) ? (start + end) / 2 : end;
    if (side === 0) return this.#arc(ring, end, start);
    if (side === 1) {
      return { type: "line", from: this.#point(ring, start), to: this.#point(ring + 1, start) };
    }
    if (side === 4) {
      return { type: "line", from: this.#point(ring + 1, end), to: this.#point(ring, end) };
    }
    return side === 2 ? this.#arc(ring + 1, start, split) : this.#arc(ring + 1, split, end);
  }

  cellAt(x: number, y: number): number {
    const [dx, dy] = [x - this.#middle.x, y - this.#middle.y];
    const ring = Math.floor(Math.sqrt(dx * dx + dy * dy));
    return this.shape.cellIn(ring, Math.floor(this.#turnsAt(x, y) * ringSize(ring)));
  }

  override trackOf(edge: Segment): number {
    if (edge.type === "arc") return -edge.radius;
    return Math.round(this.#turnsAt(edge.from.x, edge.from.y) * this.shape.width) %
      this.shape.width;
  }

  /** A line goes only round a ring or straight across one. */
  override linkOf(cell: number, next: number, waysOf: WaysOf): Segment[] {
    const [ring, nextRing] = [this.shape.rowOf(cell), this.shape.rowOf(next)];
    const hubOf = (each: number): number => this.#hubOf(each, waysOf(each));
    if (ring === nextRing) {
      const step = this.shape.sideTo(cell, next) === CLOCKWISE ? 1 : -1;
      const [start, end] = [this.#turns(cell, hubOf(cell)), this.#turns(cell, step + hubOf(next))];
      return [this.#arc(ring + 0.5, start, end)];
    }
    const [inner, outer] = ring < nextRing ? [cell, next] : [next, cell];
    const [radius, door] = [Math.min(ring, nextRing) + 0.5, this.#turns(outer, 0.5)];
    const hub = inner === 0 ? door : this.#turns(inner, hubOf(inner));
    const [near, far] = [
      inner === 0 ? this.#middle : this.#point(radius, door),
      this.centreOf(outer),
    ];
    const isOutward = inner === cell;
    const across: Segment = {
      type: "line",
      from: isOutward ? near : far,
      to: isOutward ? far : near,
    };
    if (Math.abs(hub - door) < 1e-12) return [across];
    return isOutward
      ? [this.#arc(radius, hub, door), across]
      : [across, this.#arc(radius, door, hub)];
  }

  override forEachIn({ left, top, right, bottom }: Box, visit: (cell: number) => void): void {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    // The box is taken as the circle round it.
    const reach = Math.hypot(right - x, bottom - y);
    const away = Math.hypot(x - this.#middle.x, y - this.#middle.y);
    const spread = reach < away ? Math.asin(reach / away) / TURN : 0.5;
    const start = this.#turnsAt(x, y) + 1 - spread;
    const outermost = Math.min(this.shape.height - 1, away + reach);
    for (let ring = Math.max(0, Math.floor(away - reach)); ring <= outermost; ring++) {
      const size = ringSize(ring);
      const first = Math.floor(start * size);
      const count = Math.min(size, Math.ceil(2 * spread * size) + 1);
      for (let step = 0; step < count; step++) {
        visit(this.shape.cellIn(ring, (first + step) % size));
      }
    }
  }

  /**
   * How far through a cell its ways meet. A cell with two outer neighbours has their doors off its
   * centre, and a line that went on to the centre would have to double back.
   */
  #hubOf(cell: number, ways: number[]): number {
    const isSplit = this.shape.hasSide(cell, 3);
    const doors = ways.map((way) =>
      way === NONE || !isSplit ? 0.5 : DOORS[this.shape.sideTo(cell, way)!]!
    );
    const hub = Math.min(Math.max(0.5, Math.min(...doors)), Math.max(...doors));
    return hub > 0 && hub < 1 ? hub : 0.5;
  }

  /** The angle that is a fraction of the way through a cell. */
  #turns(cell: number, share: number): number {
    return (this.shape.columnOf(cell) + share) / ringSize(this.shape.rowOf(cell));
  }

  #turnsAt(x: number, y: number): number {
    return (Math.atan2(x - this.#middle.x, this.#middle.y - y) / TURN + 1) % 1;
  }

  #point(radius: number, turns: number): Point {
    return onCircle(this.#middle, radius, (turns - 0.25) * TURN);
  }

  #arc(radius: number, start: number, end: number): ArcSegment {
    return {
      type: "arc",
      centre: this.#middle,
      radius,
      start: (start - 0.25) * TURN,
      end: (end - 0.25) * TURN,
    };
  }
}
