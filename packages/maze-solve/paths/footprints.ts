import { Direction } from "@clew/maze-core";
import {
  blankLayout,
  createShape,
  DOWN,
  endpoint,
  hasSide,
  type Layout,
  NONE,
  openAllSides,
  setSolid,
  SOLID,
  UP,
} from "@clew/maze-core/internal";
import { Moves } from "../terrain/moves.ts";

const { EAST, SOUTH } = Direction;

/** Is told of a place: whether the unit fits there, and the dearest cell that it covers. */
type Visit = (place: number, fits: boolean, cost: number) => void;

/**
 * The places of a unit that covers `size` x `size` squares. They make a map of their own, of tiles,
 * on which it moves as a unit of one cell does: where it fits in two places side by side, no wall
 * stands between them. It can take any stair that it covers, if it fits straight above or below.
 */
export class Footprints {
  readonly layout: Layout;
  readonly moves: Moves;

  constructor(private readonly ground: Moves, private readonly size: number) {
    const { shape, diagonals, rules } = ground;
    const stairways = shape.options.stairways?.flatMap((cell) => this.placesOver(cell));
    const own = stairways ? createShape({ ...shape.options, stairways }) : shape;
    const layout = this.layout = blankLayout(own, "tiles");
    const costs = ground.costs?.slice();
    // It has no ends, which could not become solid.
    layout.entrance = layout.exit = endpoint(NONE);
    for (let floor = 0; floor < shape.floors; floor++) {
      const last = shape.cellIn(shape.height - 1, shape.width - 1, floor);
      this.#measure(shape.cellIn(0, 0, floor), last, (place, fits, cost) => {
        if (!fits) layout.cells[place] = SOLID;
        if (costs) costs[place] = cost;
      });
    }
    openAllSides(layout);
    for (const place of own.options.stairways ?? []) this.#setStair(place, UP);
    this.moves = new Moves(layout, { costs, diagonals }, rules);
  }

  /** Takes in a change to a cell. Returns the places that cover it. */
  refresh(cell: number): number[] {
    const { layout, moves } = this;
    const places = this.placesOver(cell);
    this.#measure(places[0]!, cell, (place, fits, cost) => {
      setSolid(layout, place, !fits);
      if (cost !== moves.costOf(place)) moves.setCost(place, cost);
      if (layout.shape.floors > 1) { for (const side of [UP, DOWN]) this.#setStair(place, side); }
    });
    return places;
  }

  /** The places from which the unit covers a cell, from the top left one. */
  placesOver(cell: number): number[] {
    const { shape } = this.ground;
    const places: number[] = [];
    for (let up = Math.min(this.size - 1, shape.rowOf(cell)); up >= 0; up--) {
      for (let left = Math.min(this.size - 1, shape.columnOf(cell)); left >= 0; left--) {
        places.push(cell - up * shape.width - left);
      }
    }
    return places;
  }

  /** Opens or closes a place's way up or down, by whether an open stair lies under the unit. */
  #setStair(place: number, side: number): void {
    const { ground, size, layout: { shape, cells } } = this;
    const beyond = shape.neighbour(place, side);
    if (beyond === NONE || cells[place] === SOLID || cells[beyond] === SOLID) return;
    let isOpen = false;
    for (let row = 0; row < size; row++) {
      const first = place + row * shape.width;
      isOpen ||= ground.cells.subarray(first, first + size).some((sides) => hasSide(sides, side));
    }
    shape[isOpen ? "link" : "unlink"](cells, place, side);
  }

  /**
   * Visits the rectangle of places between a top left one and a bottom right one, a column at a time.
   * A block is a stack of strips, each in one row.
   */
  #measure(corner: number, opposite: number, visit: Visit): void {
    const { ground, size, ground: { cells, shape, shape: { width, height } } } = this;
    const [top, bottom] = [shape.rowOf(corner), shape.rowOf(opposite)];
    const [left, right] = [shape.columnOf(corner), shape.columnOf(opposite)];
    const rows = Math.min(bottom + size, height) - top;
    /** For each strip, the sides that are open in all its cells, and its dearest cell. */
    const sides = new Uint8Array(rows);
    const costs = new Float64Array(rows);
    for (let column = left; column <= right; column++) {
      for (let row = 0; row < rows; row++) {
        const first = corner + row * width + column - left;
        const last = first + Math.min(size, width - column) - 1;
        let open = column + size > width ? 0 : cells[last]! | 1 << EAST;
        let cost = ground.costOf(last);
        for (let cell = first; cell < last; cell++) {
          open &= cells[cell]!;
          cost = Math.max(cost, ground.costOf(cell));
        }
        sides[row] = open;
        costs[row] = cost;
      }
      for (let row = 0; row <= bottom - top; row++) {
        const last = Math.min(row + size, rows) - 1;
        let open = row + size > rows ? 0 : sides[last]! | 1 << SOUTH;
        let cost = costs[last]!;
        for (let strip = row; strip < last; strip++) {
          open &= sides[strip]!;
          cost = Math.max(cost, costs[strip]!);
        }
        visit(
          corner + row * width + column - left,
          hasSide(open, EAST) && hasSide(open, SOUTH),
          cost,
        );
      }
    }
  }
}
