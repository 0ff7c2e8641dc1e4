import { oneOf, refuse, wholeNumber } from "../../checks/values.ts";
import { Grid } from "./grid.ts";
import { Hex } from "./hex.ts";
import { Polar } from "./polar.ts";
import type { ShapeName, ShapeOptions } from "./shape.ts";
import { Square } from "./square.ts";
import { Triangle } from "./triangle.ts";

/** The name of every shape. */
export const SHAPES: readonly ShapeName[] = ["square", "hex", "triangle", "polar"];

/** Refuses those of some options that only square boards have, if the board is another. */
export function checkSquare(shape: ShapeName, options: object): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined && shape !== "square") refuse(name, value, "used on a square board");
  }
}

/** Checks a board's kind and size, and makes its shape. */
export function createShape(options: ShapeOptions): Grid {
  const { shape = "square", width, height, rings, wrap, crossings } = options;
  const name = oneOf("shape", shape, SHAPES);
  checkSquare(name, { wrap, crossings });
  if (name === "polar") return new Grid(new Polar(wholeNumber("rings", rings ?? height, 1)));
  const Kind = { square: Square, hex: Hex, triangle: Triangle }[name];
  return new Grid(
    new Kind(wholeNumber("width", width, 1), wholeNumber("height", height, 1), options),
  );
}

/** Whether a kind of board has rings, for a caller that has no board yet. */
export function isRound(shape: ShapeName | undefined): boolean {
  return createShape({ shape, width: 1, height: 1 }).isRound;
}
