// Draws cells as pixels, for when there are too many to draw as shapes.

import { hasSide, NONE, SOLID } from "@clew/maze-core/internal";
import type { Box } from "../geometry/shapes/shape_geometry.ts";
import { FLOOR, PAINT_COUNT } from "../scene/paint.ts";
import type { CanvasPixels } from "./canvas_types.ts";
import { type CanvasFrame, createPalette, paintOf, showsWalls } from "./canvas_frame.ts";
import { levelsOf, mixed } from "./colors.ts";
import { groundColors, groundOf } from "./ground.ts";

/** A colour as one pixel, in this machine's byte order. */
function pixelOf(color: string): number {
  return new Uint32Array(Uint8Array.of(...levelsOf(color), 255).buffer)[0]!;
}

/** A picture of the board that is kept between frames, so that only changed cells cost time. */
export class PixelPainter {
  readonly #frame: CanvasFrame;
  readonly #image: CanvasPixels;
  readonly #pixels: Uint32Array;
  /**
   * For each paint, and then the route and each ground, its colour with no wall, with one and with two.
   */
  readonly #shades: Uint32Array;
  readonly #background: number;
  /** Whether a cell has pixels to spare for its walls. If not, they only darken it. */
  readonly #hasWalls: boolean;

  constructor(frame: CanvasFrame) {
    const { context, theme, view, geometry } = this.#frame = frame;
    this.#image = context.createImageData(context.canvas.width, context.canvas.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#hasWalls = view.scale * geometry.room >= 1;
    const shares = this.#hasWalls ? [0, 0.8, 0.8] : [0, 0.16, 0.32];
    this.#shades = Uint32Array.from(
      [...createPalette(frame), theme.route, ...groundColors(theme.floor)].flatMap((color) =>
        shares.map((share) => pixelOf(mixed(color, theme.wall, share)))
      ),
    );
    this.#background = pixelOf(theme.background);
  }

  /** Brings up to date the pixels of the cell whose centre is at a point, and those of its walls. */
  updateCellAt(x: number, y: number): void {
    const reach = this.#frame.geometry.reach * this.#frame.view.scale + (this.#hasWalls ? 1 : 1e-6);
    this.update(
      Math.round(x - reach),
      Math.round(y - reach),
      Math.round(x + reach),
      Math.round(y + reach),
    );
  }

  update(left: number, top: number, right: number, bottom: number): void {
    const { context: { canvas: { width, height } }, state, geometry, view } = this.#frame;
    const step = 1 / view.scale;
    [left, right, bottom] = [Math.max(0, left), Math.min(width, right), Math.min(height, bottom)];
    for (let row = Math.max(0, top); row < bottom; row++) {
      const y = (row + 0.5 - view.y) * step;
      let before = geometry.cellAt((left - 0.5 - view.x) * step, y);
      for (let column = left; column < right; column++) {
        const x = (column + 0.5 - view.x) * step;
        const cell = geometry.cellAt(x, y);
        let walls = 0;
        if (this.#hasWalls) {
          walls = this.#wall(cell, before) | this.#wall(cell, geometry.cellAt(x, y - step));
        } else if (cell !== NONE && showsWalls(state, cell) && state.layout.cells[cell] !== SOLID) {
          walls = 2 - (state.layout.cells[cell]! & 1) - (state.layout.cells[cell]! >> 3 & 1);
        }
        const paint = cell === NONE ? FLOOR : this.#paintOf(cell);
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
      this.#frame.context.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
    }
  }

  /** There is no room for both, so a cell shows its ground only while it has no paint. */
  #paintOf(cell: number): number {
    const { state, state: { terrain } } = this.#frame;
    if (state.line.has(cell)) return PAINT_COUNT;
    const paint = paintOf(state, cell);
    const ground = terrain && paint === FLOOR ? groundOf(terrain, cell) : -1;
    return ground < 0 ? paint : PAINT_COUNT + 1 + ground;
  }

  /** 1 if a wall is drawn between the cells of two neighbouring pixels. */
  #wall(cell: number, other: number): number {
    const { state, state: { layout: { shape, cells } } } = this.#frame;
    if (cell === other || !showsWalls(state, cell) && !showsWalls(state, other)) return 0;
    if ((cells[cell] ?? SOLID) === SOLID) return +((cells[other] ?? SOLID) !== SOLID);
    return +(other === NONE || !hasSide(cells[cell]!, shape.sideBetween(cell, other)));
  }
}
