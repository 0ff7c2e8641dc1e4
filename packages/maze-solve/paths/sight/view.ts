import type { AnyPlace } from "@clew/maze-core";
import type { Locate } from "../places.ts";
import type { ShadowCaster } from "./shadow_caster.ts";

/** A field of view from one place. Later edits of the map do not change it. */
export interface FieldOfView {
  /** Each visible cell once, starting with the viewer's own. */
  readonly cells: readonly number[];
  /** Whether a place is visible. */
  has(place: AnyPlace): boolean;
}

export function findView(
  caster: ShadowCaster,
  origin: number,
  radius: number,
  locate: Locate,
): FieldOfView {
  const cells = caster.cast(origin, radius);
  let set: Set<number> | undefined;
  return {
    cells,
    has(place): boolean {
      const cell = locate(place, "place");
      // A set takes longer to make than the view did, so it is made only once a newer view needs the caster.
      return caster.latest === cells ? caster.has(cell) : (set ??= new Set(cells)).has(cell);
    },
  };
}
