import type { Shape } from "@clew/maze-core";
import type { ShapeGeometry } from "./shape_geometry.ts";
import { FloorsGeometry } from "./floors.ts";
import { PolarGeometry } from "./rings.ts";
import { HexGeometry, SquareGeometry, TriangleGeometry } from "./rows.ts";
import { WovenOrWrappedGeometry } from "./woven_or_wrapped.ts";

/** Lays a shape out on paper. `floorsPerRow` says how many of several floors stand side by side. */
export function geometryFor(shape: Shape, floorsPerRow?: number): ShapeGeometry {
  if (shape.floors > 1) return new FloorsGeometry(shape, floorsPerRow);
  return new {
    square: shape.isSquareGrid ? SquareGeometry : WovenOrWrappedGeometry,
    hex: HexGeometry,
    triangle: TriangleGeometry,
    polar: PolarGeometry,
  }[shape.name](shape);
}

/** The number of floors in a row that gives the largest cells in a space, if there are several floors. */
export function arrangeFloors(
  shape: Shape,
  space: { readonly width: number; readonly height: number },
): number | undefined {
  if (shape.floors === 1) return undefined;
  let best = { floorsPerRow: shape.floors, scale: 0 };
  for (let rows = 1; rows <= shape.floors; rows++) {
    const floorsPerRow = Math.ceil(shape.floors / rows);
    const { width, height } = geometryFor(shape, floorsPerRow);
    const scale = Math.min(space.width / width, space.height / height);
    if (scale > best.scale) best = { floorsPerRow, scale };
  }
  return best.floorsPerRow;
}
