import { oneOf, wholeNumber } from "../../checks/values.ts";
import type { Grid } from "./grid.ts";
import { Hex } from "./hex.ts";
import { Polar } from "./polar.ts";
import type { ShapeName, ShapeOptions } from "./shape.ts";
import { Square } from "./square.ts";
import { Triangle } from "./triangle.ts";

/** The name of every shape. */
export const SHAPES: readonly ShapeName[] = ["square", "hex", "triangle", "polar"];

/** Checks a board's kind and size, and makes its shape. */
export function createShape({ shape = "square", width, height, rings }: ShapeOptions): Grid {
  const name = oneOf("shape", shape, SHAPES);
  if (name === "polar") return new Polar(wholeNumber("rings", rings ?? height, 1));
  const Kind = { square: Square, hex: Hex, triangle: Triangle }[name];
  return new Kind(wholeNumber("width", width, 1), wholeNumber("height", height, 1));
}

/** Whether a kind of board has rings, for a caller that has no board yet. */
export function isRound(shape: ShapeName | undefined): boolean {
  return createShape({ shape, width: 1, height: 1 }).isRound;
}
