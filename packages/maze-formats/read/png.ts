// From the pixels of a bitmap to the tiles of a maze.

import { InvalidMazeError, type Maze } from "@clew/maze-core";
import { endpoint, type Layout, oneOf, SOLID } from "@clew/maze-core/internal";
import { divisor } from "./divisor.ts";
import { Draft } from "./draft.ts";
import { AmbiguousMazeError, type ReadOptions } from "./options.ts";
import { BLACK, GREEN, type Pixels, pixelsOf, RED, WHITE } from "./png_pixels.ts";
import { rim } from "./rim.ts";

function shareOfRim({ width, height, kinds }: Pixels, kind: number): number {
  const pixels = rim(width, height);
  return pixels.filter((pixel) => kinds[pixel] === kind).length / pixels.length;
}

/** Every `step`th pixel of a rectangle. */
function sampled(
  pixels: Pixels,
  left: number,
  top: number,
  width: number,
  height: number,
  step: number,
): Pixels {
  const kinds = new Uint8Array(width * height).map((_, index) =>
    pixels
      .kinds[(top + Math.floor(index / width) * step) * pixels.width + left + index % width * step]!
  );
  return { width, height, kinds };
}

/** Cuts off a plain margin, if what it surrounds has an outer wall. */
function withoutMargin(pixels: Pixels, wall: number): Pixels {
  const { width, kinds } = pixels;
  if (shareOfRim(pixels, wall ^ 1) < 1 || !kinds.includes(wall)) return pixels;
  let [left, right] = [width, 0];
  kinds.forEach((kind, pixel) => {
    if (kind === wall) {
      [left, right] = [Math.min(left, pixel % width), Math.max(right, pixel % width)];
    }
  });
  const [top, bottom] = [kinds.indexOf(wall), kinds.lastIndexOf(wall)].map((pixel) =>
    Math.floor(pixel / width)
  );
  const inner = sampled(pixels, left, top!, right - left + 1, bottom! - top! + 1, 1);
  return shareOfRim(inner, wall) > 0.75 ? inner : pixels;
}

/** Shrinks a picture by the greatest factor that loses nothing. `same` says which pixels are alike. */
function asTiles(pixels: Pixels, same: (a: number, b: number) => boolean): Pixels {
  const { width, height, kinds } = pixels;
  let scale = divisor(width, height);
  for (let pixel = 1; pixel < kinds.length && scale > 1; pixel++) {
    if (!same(kinds[pixel]!, kinds[pixel - 1]!)) scale = divisor(scale, pixel % width);
    if (pixel >= width && !same(kinds[pixel]!, kinds[pixel - width]!)) {
      scale = divisor(scale, Math.floor(pixel / width));
    }
  }
  return sampled(pixels, scale >> 1, scale >> 1, width / scale, height / scale, scale);
}

/** The middle of each opening in the border: at the top first, then left, right and bottom. */
function gapsOf({ shape, cells }: Layout): number[] {
  const ring = rim(shape.width, shape.height);
  const start = ring.findIndex((cell) => cells[cell] === SOLID);
  const gaps: number[] = [];
  for (let index = 1, length = 0; start >= 0 && index <= ring.length; index++) {
    const at = (offset: number): number => ring[(start + offset) % ring.length]!;
    if (cells[at(index)] !== SOLID) length++;
    else if (length > 0) {
      gaps.push(at(index - 1 - (length >> 1)));
      length = 0;
    }
  }
  const rank = (cell: number): number =>
    shape.rowOf(cell) === 0
      ? 0
      : shape.columnOf(cell) === 0
      ? 1
      : shape.rowOf(cell) < shape.height - 1
      ? 2
      : 3;
  return gaps.sort((a, b) => rank(a) - rank(b) || a - b);
}

/** Reads a bitmap. Its ends are one green and one red tile, or else two gaps in the border. */
export async function readPng(bytes: Uint8Array, options: ReadOptions): Promise<Maze> {
  const wall = oneOf("wall", options.wall ?? "black", ["black", "white"]) === "black"
    ? BLACK
    : WHITE;
  const pixels = await pixelsOf(bytes);
  const lone = ({ kinds }: Pixels, kind: number): number =>
    kinds.indexOf(kind) === kinds.lastIndexOf(kind) ? kinds.indexOf(kind) : -1;

  const tinted = pixels.kinds.includes(GREEN) && asTiles(pixels, (a, b) => a === b);
  const marked = tinted && lone(tinted, GREEN) >= 0 && lone(tinted, RED) >= 0;
  if (!marked && !pixels.kinds.includes(wall)) {
    throw new InvalidMazeError(`the PNG has no ${options.wall ?? "black"} walls`);
  }
  const tiles = marked
    ? tinted
    : asTiles(withoutMargin(pixels, wall), (a, b) => (a === wall) === (b === wall));

  const checkBorder = (): void => {
    if (options.wall !== undefined || shareOfRim(tiles, WHITE) <= 0.5) return;
    throw new AmbiguousMazeError(
      "the PNG's border is mostly white, so its walls could be white or black",
      "wall",
    );
  };
  const draft = new Draft(tiles.width, tiles.height);
  draft.layout.cells.set(tiles.kinds.map((kind) => kind === wall ? SOLID : 0));
  if (marked) {
    // Clew's own bitmaps may have any border, and are known by their tints.
    if (!pixels.isOwn) checkBorder();
    draft.mark("S", { cell: lone(tiles, GREEN) });
    draft.mark("F", { cell: lone(tiles, RED) });
    return draft.finish(options);
  }
  checkBorder();
  draft.gaps = gapsOf(draft.layout).map((cell) => endpoint(cell));
  return draft.finish(options);
}
