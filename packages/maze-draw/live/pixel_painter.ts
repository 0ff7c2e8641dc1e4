// Draws cells as pixels, for when there are too many to draw as shapes.

import { hasSide, NONE, SOLID } from "@clew/maze-core/internal";
import type { Box } from "../plans/plan.ts";
import type { CanvasPixels } from "./canvas_types.ts";
import { paintOf, paletteOf, showsWalls, type Stage } from "./stage.ts";

/** A colour, with a share of another mixed in, as one pixel in this machine's byte order. */
function pixelOf(color: string, other = color, share = 0): number {
  const level = (hex: string, at: number): number => parseInt(hex.slice(at, at + 2), 16);
  const levels = [1, 3, 5].map((at) => level(color, at) * (1 - share) + level(other, at) * share);
  return new Uint32Array(Uint8Array.of(...levels, 255).buffer)[0]!;
}

/** A picture of the board that is kept between frames, so that only changed cells cost time. */
export class PixelPainter {
  readonly #stage: Stage;
  readonly #image: CanvasPixels;
  readonly #pixels: Uint32Array;
  /** For each paint and then the route, its colour with no wall, with one and with two. */
  readonly #shades: Uint32Array;
  readonly #background: number;
  /** Whether a cell has pixels to spare for its walls. If not, they only darken it. */
  readonly #hasWalls: boolean;

  constructor(stage: Stage) {
    const { context, theme, view, plan } = this.#stage = stage;
    this.#image = context.createImageData(context.canvas.width, context.canvas.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#hasWalls = view.scale * plan.room >= 1;
    const shares = this.#hasWalls ? [0, 0.8, 0.8] : [0, 0.16, 0.32];
    this.#shades = Uint32Array.from(
      [...paletteOf(stage), theme.route].flatMap((color) =>
        shares.map((share) => pixelOf(color, theme.wall, share))
      ),
    );
    this.#background = pixelOf(theme.background);
  }

  /** Brings up to date the pixels of the cell whose centre is at a point, and those of its walls. */
  updateCellAt(x: number, y: number): void {
    const reach = this.#stage.plan.reach * this.#stage.view.scale + (this.#hasWalls ? 1 : 1e-6);
    this.update(
      Math.round(x - reach),
      Math.round(y - reach),
      Math.round(x + reach),
      Math.round(y + reach),
    );
  }

  update(left: number, top: number, right: number, bottom: number): void {
    const { context: { canvas: { width, height } }, state, plan, view } = this.#stage;
    const step = 1 / view.scale;
    [left, right, bottom] = [Math.max(0, left), Math.min(width, right), Math.min(height, bottom)];
    for (let row = Math.max(0, top); row < bottom; row++) {
      const y = (row + 0.5 - view.y) * step;
      let before = plan.cellAt((left - 0.5 - view.x) * step, y);
      for (let column = left; column < right; column++) {
        const x = (column + 0.5 - view.x) * step;
        const cell = plan.cellAt(x, y);
        let walls = 0;
        if (this.#hasWalls) {
          walls = this.#wall(cell, before) | this.#wall(cell, plan.cellAt(x, y - step));
        } else if (cell !== NONE && showsWalls(state, cell) && state.layout.cells[cell] !== SOLID) {
          walls = 2 - (state.layout.cells[cell]! & 1) - (state.layout.cells[cell]! >> 3 & 1);
        }
        const paint = cell === NONE ? 1 : state.line.has(cell) ? 16 : paintOf(state, cell);
        this.#pixels[row * width + column] = cell === NONE && walls === 0
          ? this.#background
          : this.#shades[3 * paint + walls]!;
        before = cell;
      }
    }
  }

  /** Copies some boxes of the picture to the canvas. */
  show(boxes: Box[]): void {
    for (const { left, top, right, bottom } of boxes) {
      this.#stage.context.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
    }
  }

  /** 1 if a wall is drawn between the cells of two neighbouring pixels. */
  #wall(cell: number, other: number): number {
    const { state, state: { layout: { shape, cells } } } = this.#stage;
    if (cell === other || !showsWalls(state, cell) && !showsWalls(state, other)) return 0;
    if ((cells[cell] ?? SOLID) === SOLID) return +((cells[other] ?? SOLID) !== SOLID);
    return +(other === NONE || !hasSide(cells[cell]!, shape.sideBetween(cell, other)));
  }
}
