import type { Shape } from "@clew/maze-core";
import type { Plan } from "./plan.ts";
import { PolarPlan } from "./rings.ts";
import { HexPlan, SquarePlan, TrianglePlan } from "./rows.ts";

/** Lays a shape out on paper. */
export function planFor(shape: Shape): Plan {
  return new {
    square: SquarePlan,
    hex: HexPlan,
    triangle: TrianglePlan,
    polar: PolarPlan,
  }[shape.name](shape);
}
