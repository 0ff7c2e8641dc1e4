import type { ShapeOptions } from "../../options/board.ts";
import { checkChoices } from "../../options/conflicts.ts";
import { checkedValue } from "../../options/values.ts";
import { Floors } from "./floors.ts";
import { Grid } from "./grid.ts";
import { Hex } from "./hex.ts";
import { Polar } from "./polar.ts";
import { Square } from "./square.ts";
import type { Tiling } from "./tiling.ts";
import { Triangle } from "./triangle.ts";
import { refuse } from "../../checks/values.ts";

/** A polar board's size is its number of rings. Any other size that is given must agree with it. */
function createPolar({ rings, width, height }: ShapeOptions): Polar {
  const polar = new Polar(checkedValue("rings", rings ?? height));
  if (height !== undefined && height !== polar.height) {
    refuse("height", height, `left out on a polar board that has ${polar.height} rings`);
  }
  if (width !== undefined && width !== polar.width) {
    refuse("width", width, "left out on a polar board, whose size is its number of rings");
  }
  return polar;
}

function createTiling(options: ShapeOptions): Tiling {
  const { shape = "square", rings, wrap, crossings, stairways } = options;
  const floors = checkedValue("floors", options.floors ?? 1);
  checkChoices({ shape: checkedValue("shape", shape), wrap, crossings, floors, stairways });
  if (shape === "polar") return createPolar(options);
  if (rings !== undefined) {
    refuse("rings", rings, `left out on a ${shape} board, whose size is a width and a height`);
  }
  const width = checkedValue("width", options.width);
  const height = checkedValue("height", options.height);
  if (shape === "hex") return new Hex(width, height);
  if (shape === "triangle") return new Triangle(width, height);
  if (floors > 1) return new Floors(width, height, floors, stairways);
  return new Square(
    width,
    height,
    wrap === undefined ? wrap : checkedValue("wrap", wrap),
    crossings,
  );
}

/** Checks a board's kind and size, and makes its shape. */
export function createShape(options: ShapeOptions): Grid {
  return new Grid(createTiling(options));
}
