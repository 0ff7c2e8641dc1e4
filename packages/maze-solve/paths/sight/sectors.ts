// The sectors that a field of view is cut into: 8 on squares and 12 on hexes. In each, the cells lie in
// ranks at right angles to its first edge, and every ray drifts the same way along them.

import { COLUMN_STEP, HALF_COLUMN_STEP, HEX_ROW_STEP, ROW_STEP } from "@clew/maze-core/internal";

/** The cell at `depth` and `offset` is that many steps through `forward`, and then through `sideways`. */
export interface Sector {
  readonly forward: number;
  readonly sideways: number;
  /** The sides through which a ray can enter a cell, in the order of their slopes, and as a set. */
  readonly faces: readonly number[];
  readonly faceSet: number;
}

/**
 * A kind of cell. In a sector, a cell's centre is at `x = 2 * offset - shear * depth` and
 * `y = scale * depth`, so that its corners are whole numbers too. A ray's slope is `x / y`.
 */
export interface Lattice {
  readonly shear: number;
  readonly scale: number;
  /** The slope of a sector's second edge. That of its first is 0. */
  readonly maxSlope: number;
  /** The corners between which a cell's faces run, from its centre. */
  readonly cornerX: readonly number[];
  readonly cornerY: readonly number[];
  /** For each side, the rows to the cell beyond it, and the columns or, with a shear, the half columns. */
  readonly rowSteps: readonly number[];
  readonly columnSteps: readonly number[];
  readonly sectors: readonly Sector[];
}

/** Two sectors for each side, which turn from it each way. */
function createSectors(sideCount: number): Sector[] {
  const opposite = sideCount / 2;
  return Array.from({ length: 2 * sideCount }, (_, index) => {
    const [forward, turn] = [index >> 1, index & 1 ? sideCount - 1 : 1];
    const turned = (count: number): number => (forward + count * turn) % sideCount;
    const faces = Array.from({ length: opposite }, (_, face) => turned(sideCount - 1 - face));
    return {
      forward,
      sideways: turned(opposite - 1),
      faces,
      faceSet: faces.reduce((set, side) => set | 1 << side, 0),
    };
  });
}

export const SQUARES: Lattice = {
  shear: 0,
  scale: 2,
  maxSlope: 1,
  cornerX: [-1, -1, 1],
  cornerY: [1, -1, -1],
  rowSteps: ROW_STEP,
  columnSteps: COLUMN_STEP,
  sectors: /* @__PURE__ */ createSectors(4),
};

export const HEXES: Lattice = {
  shear: 1,
  scale: 3,
  maxSlope: 1 / 3,
  cornerX: [-1, -1, 0, 1],
  cornerY: [1, -1, -2, -1],
  rowSteps: HEX_ROW_STEP,
  columnSteps: HALF_COLUMN_STEP,
  sectors: /* @__PURE__ */ createSectors(6),
};
