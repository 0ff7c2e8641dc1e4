import type { Shape } from "@clew/maze-core";
import { type Layout, NONE, UP } from "@clew/maze-core/internal";
import { line, type Pen, type Segment } from "../segment.ts";
import { SquareGeometry } from "./rows.ts";
import type { Box, Decoration, DecorationRoom } from "./shape_geometry.ts";
import { traceText } from "../lettering.ts";
import { stairDecorations, stairMarks } from "../stairs.ts";

/** By default, up to this many floors stand in one row. More are set in rows that make a square. */
const ONE_ROW = 3;
/** The height of a floor's name, in the geometry's units. */
const NAME_SIZE = 0.6;

/** Floors side by side, from the lowest. Each has room for an arrow round it, and its name above that. */
export class FloorsGeometry extends SquareGeometry {
  /** The height of a name, and the length that is left for an arrow. On a large board it is more than a cell. */
  readonly unit: number;
  readonly #perRow: number;
  /** The room above a floor, and how far one floor is from the next, across and down. */
  readonly #head: number;
  readonly #across: number;
  readonly #down: number;

  constructor(
    shape: Shape,
    perRow = shape.floors <= ONE_ROW ? shape.floors : Math.ceil(Math.sqrt(shape.floors)),
  ) {
    const { width, height, floors } = shape;
    const rows = Math.ceil(floors / perRow);
    const unit = Math.max(1, Math.max(perRow * width, rows * height) / 36);
    // Whole cells, so that walls can lie on whole pixels.
    const [gap, head, foot] = [2.5, 2, 1.5].map((units) => Math.ceil(units * unit)) as [
      number,
      number,
      number,
    ];
    const [across, down] = [width + gap, head + height + foot];
    super(shape, perRow * across - gap, rows * down - foot);
    this.unit = unit;
    this.#perRow = perRow;
    this.#head = head;
    this.#across = across;
    this.#down = down;
  }

  override get edgeCount(): number {
    return UP;
  }

  override get hasJumps(): boolean {
    return true;
  }

  /** Each floor's name is above it, and clear of any arrow. */
  override labelBoxes(): Box[] {
    const { shape: { floors, width }, unit } = this;
    const [across, down] = [Math.min(width / 2 + unit, 3 * unit), NAME_SIZE * unit / 2];
    return Array.from({ length: floors }, (_, floor) => {
      const { left, top } = this.boxOf(floor);
      const [x, y] = [left + width / 2, top - 1.6 * unit];
      return { left: x - across, top: y - down, right: x + across, bottom: y + down };
    });
  }

  override labels(): Decoration[] {
    const trace = (pen: Pen): void =>
      this.labelBoxes().forEach(({ left, top, right, bottom }, floor) => {
        const name = floor === 0 ? "GROUND" : `FLOOR ${floor}`;
        traceText(pen, name, (left + right) / 2, (top + bottom) / 2, bottom - top, right - left);
      });
    return [{ name: "floors", ink: "wall", width: NAME_SIZE * this.unit / 7, trace }];
  }

  override decorate(layout: Layout, cells: Iterable<number>, room: DecorationRoom): Decoration[] {
    return stairDecorations(stairMarks(layout, this, cells, room.passage), room);
  }

  /** Where a floor's cells are. */
  boxOf(floor: number): Box {
    const [left, top] = [this.#leftOfFloor(floor), this.#topOfFloor(floor)];
    return { left, top, right: left + this.shape.width, bottom: top + this.shape.height };
  }

  protected override leftOf(cell: number): number {
    return this.#leftOfFloor(this.shape.floorOf(cell)) + super.leftOf(cell);
  }

  protected override topOf(cell: number): number {
    return this.#topOfFloor(this.shape.floorOf(cell)) + super.topOf(cell);
  }

  override cellAt(x: number, y: number): number {
    const place = Math.floor(x / this.#across);
    if (place < 0 || place >= this.#perRow) return NONE;
    const floor = Math.floor(y / this.#down) * this.#perRow + place;
    const row = Math.floor(y - this.#topOfFloor(floor));
    return this.shape.cellIn(row, Math.floor(x - this.#leftOfFloor(floor)), floor);
  }

  override beyond(cell: number, side: number): number {
    return side < UP ? super.beyond(cell, side) : NONE;
  }

  /** At a stair a line stops, and starts again on the other floor. */
  override linkOf(cell: number, next: number): Segment[] {
    const [from, to] = [this.centreOf(cell), this.centreOf(next)];
    return this.shape.floorOf(cell) === this.shape.floorOf(next)
      ? [line(from.x, from.y, to.x, to.y)]
      : [line(from.x, from.y, from.x, from.y), line(to.x, to.y, to.x, to.y)];
  }

  override forEachIn(box: Box, visit: (cell: number) => void): void {
    const { floors, cellCount } = this.shape;
    for (let floor = 0; floor < floors; floor++) {
      const { left, top } = this.boxOf(floor);
      super.forEachIn(
        {
          left: box.left - left,
          top: box.top - top,
          right: box.right - left,
          bottom: box.bottom - top,
        },
        (cell) => visit(floor * cellCount / floors + cell),
      );
    }
  }

  #leftOfFloor(floor: number): number {
    return floor % this.#perRow * this.#across;
  }

  #topOfFloor(floor: number): number {
    return Math.floor(floor / this.#perRow) * this.#down + this.#head;
  }
}
