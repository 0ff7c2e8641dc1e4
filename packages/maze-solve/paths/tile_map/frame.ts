import type { Point } from "@clew/maze-core";
import { createShape, type Grid, refuse } from "@clew/maze-core/internal";

/**
 * The layout of hexes. With `r`, the odd or even rows are shifted half a tile to the right. With
 * `q`, the odd or even columns are shifted half a tile down.
 */
export type HexLayout = "odd-r" | "even-r" | "odd-q" | "even-q";

export const HEX_LAYOUTS: readonly HexLayout[] = ["odd-r", "even-r", "odd-q", "even-q"];

/**
 * Turns a map's points into the cells of a board, and back. A board's hexes are odd-r. The even layouts
 * are its mirror image, and the layouts in columns are its transpose.
 */
export class Frame {
  readonly shape: Grid;
  readonly #isTransposed: boolean;
  readonly #isMirrored: boolean;

  constructor(
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
    readonly hex: HexLayout | undefined,
  ) {
    const isTransposed = this.#isTransposed = hex?.endsWith("q") ?? false;
    // Odd and even refer to a point's coordinates, so an odd first row or column changes them over.
    this.#isMirrored = hex !== undefined &&
      hex.startsWith("even") === ((isTransposed ? left : top) % 2 === 0);
    this.shape = createShape({
      shape: hex ? "hex" : "square",
      width: isTransposed ? height : width,
      height: isTransposed ? width : height,
    });
  }

  /** The cell of `rows[row][column]`. */
  cellAt(row: number, column: number): number {
    const { width } = this.shape;
    const along = this.#isTransposed ? row : column;
    return (this.#isTransposed ? column : row) * width +
      (this.#isMirrored ? width - 1 - along : along);
  }

  /** The cell at a point, which must be on the map. */
  readonly locate = (point: unknown, name: string): number => {
    const { x, y } = (point ?? {}) as Point;
    if (typeof x !== "number" || typeof y !== "number") {
      const hint = point === undefined ? "" : ", and not a pair or an index";
      refuse(name, point, `a point such as { x: 4, y: 1 }${hint}`);
    }
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      refuse(name, point, "a tile's whole coordinates; round pixels down with Math.floor");
    }
    const { left, top, width, height } = this;
    if (x >= left && x < left + width && y >= top && y < top + height) {
      return this.cellAt(y - top, x - left);
    }
    return refuse(
      name,
      point,
      `on the map, which has x from ${left} to ${left + width - 1} and y from ${top} to ${
        top + height - 1
      }`,
    );
  };

  pointOf(cell: number): Point {
    return this.pointsOf([cell])[0]!;
  }

  /** It reads its fields once, since making points is half the work of a field of view. */
  pointsOf(cells: ArrayLike<number>): Point[] {
    const { left, top, shape, shape: { width } } = this;
    const isTransposed = this.#isTransposed, isMirrored = this.#isMirrored;
    const points = new Array<Point>(cells.length);
    for (let index = 0; index < points.length; index++) {
      const cell = cells[index]! | 0;
      const row = shape.rowOf(cell);
      const along = isMirrored ? (row + 1) * width - 1 - cell : cell - row * width;
      // V8 gives every `{ x, y }` literal one layout, which any fraction elsewhere makes up to 3 times slower.
      const point = points[index] = {} as { x: number; y: number };
      point.x = left + (isTransposed ? row : along);
      point.y = top + (isTransposed ? along : row);
    }
    return points;
  }
}
