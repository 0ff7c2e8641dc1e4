// Which side of a cell a swipe or a key takes.

import { eighthsApart, type Pointer, POINTERS, type Side } from "@clew/maze-view/internal";

/** The side that a direction plainly points at. One that points at a corner has none. */
export function sideToward(sides: Side[], angle: number): Side | undefined {
  const off = (side: Side | undefined): number =>
    side?.angle === undefined ? Infinity : eighthsApart(side.angle, angle);
  const [nearest, second] = sides.filter((side) => off(side) < Infinity).sort((a, b) =>
    off(a) - off(b)
  );
  return off(nearest) < 1.25 && off(second) - off(nearest) > 0.01 ? nearest : undefined;
}

/** The side that a key takes. It does not depend on the walls, so a key into one goes nowhere. */
export function sideOfKey(sides: Side[], key: Pointer): Side | undefined {
  return sides.find((side) => side.key === key) ??
    sideToward(sides, POINTERS.indexOf(key) * Math.PI / 4);
}
