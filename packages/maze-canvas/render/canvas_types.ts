import type { Pen } from "../geometry/segment.ts";

/** The pixels of a canvas, as `ImageData` holds them. */
export interface CanvasPixels {
  /** Red, green, blue and alpha for each pixel, row by row. */
  readonly data: Uint8ClampedArray;
}

/**
 * The part of a 2D canvas context that Clew uses. A browser's context, on or off screen, has all of
 * it.
 */
export interface CanvasContext extends Pen {
  /** The canvas, whose size is read at each draw. */
  readonly canvas: { readonly width: number; readonly height: number };
  /** As in the DOM. */
  fillStyle: unknown;
  /** As in the DOM. */
  strokeStyle: unknown;
  /** As in the DOM. */
  lineWidth: number;
  /** As in the DOM. */
  lineCap: string;
  /** As in the DOM. */
  lineJoin: string;
  /** As in the DOM. */
  save(): void;
  /** As in the DOM. */
  restore(): void;
  /** As in the DOM. */
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  /** As in the DOM. */
  beginPath(): void;
  /** As in the DOM. */
  rect(x: number, y: number, width: number, height: number): void;
  /** As in the DOM. */
  fillRect(x: number, y: number, width: number, height: number): void;
  /** As in the DOM. */
  fill(): void;
  /** As in the DOM. */
  stroke(): void;
  /** As in the DOM. */
  clip(): void;
  /** As in the DOM. */
  createImageData(width: number, height: number): CanvasPixels;
  /** As in the DOM. */
  putImageData(pixels: CanvasPixels, x: number, y: number, ...dirty: number[]): void;
}

/** Which part of a maze a canvas shows. All lengths are in the canvas's own pixels. */
export interface View {
  /** The size of a cell. */
  readonly scale: number;
  /** The x position of the board's left edge. */
  readonly x: number;
  /** The y position of the board's top edge. */
  readonly y: number;
  /** With several floors, how many stand side by side. By default they stand as `geometryOf` has them. */
  readonly floorsPerRow?: number;
}
