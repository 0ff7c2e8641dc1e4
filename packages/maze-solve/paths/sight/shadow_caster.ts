// Shadowcasting. A beam is an open interval of slopes, which is followed outward a rank of cells at a
// time. Each wall that it meets cuts a closed interval out of it, so a ray that grazes a corner is
// blocked, as a line of sight is. Slopes are ratios of small whole numbers, so equal ones compare as equal.

import { hasSide, type Layout, SOLID } from "@clew/maze-core/internal";
import { halfColumnOf } from "./hex_line.ts";
import { HEXES, type Lattice, type Sector, SQUARES } from "./sectors.ts";

/** A beam starts this much wider than its sector, so that it holds the rays along the sector's edges. */
const MARGIN = 2 ** -30;

const LAST_STAMP = 0xffff;

export class ShadowCaster {
  /** The cells of the latest view. */
  latest: number[] = [];
  declare private readonly layout: Layout;
  declare private readonly lattice: Lattice;
  /** For each cell, the number of the last view that had it. */
  declare private readonly stamps: Uint16Array;
  private stamp = 0;
  /** The cells seen so far. A typed array would take longer to copy than a small view takes to cast. */
  private readonly seen = [0];
  private count = 0;
  /** The beams that wait, each as its depth and its two slopes. */
  private readonly beams: number[] = [];
  /** Where the viewer is: the first cell of its floor, its row, and its column or half column. */
  private base = 0;
  private row = 0;
  private column = 0;

  constructor(layout: Layout) {
    this.layout = layout;
    this.lattice = layout.shape.name === "hex" ? HEXES : SQUARES;
    this.stamps = new Uint16Array(layout.cells.length);
  }

  /** Whether the latest view has a cell. */
  has(cell: number): boolean {
    return this.stamps[cell] === this.stamp;
  }

  /** The open cells whose centres can be seen from the centre of one, and the solid cells of which any part can. */
  cast(origin: number, radius: number): number[] {
    const { lattice, beams, seen, layout: { shape, cells } } = this;
    this.stamp = this.stamp % LAST_STAMP + 1;
    if (this.stamp === 1) this.stamps.fill(0);
    this.count = 0;
    this.#show(origin);
    this.row = shape.rowOf(origin);
    this.column = lattice.shear ? halfColumnOf(shape, origin) : shape.columnOf(origin);
    this.base = origin - this.row * shape.width - shape.columnOf(origin);
    for (const sector of lattice.sectors) {
      // A wall beside the viewer's own square reaches the diagonal.
      const margin = lattice.shear || hasSide(cells[origin]!, sector.sideways) ? MARGIN : 0;
      beams.push(1, -MARGIN, lattice.maxSlope + margin);
      while (beams.length > 0) this.#follow(sector, radius);
    }
    return this.latest = seen.slice(0, this.count);
  }

  #show(cell: number): void {
    if (this.stamps[cell] === this.stamp) return;
    this.stamps[cell] = this.stamp;
    this.seen[this.count++] = cell;
  }

  /** Follows the last beam that waits, until it is blocked or leaves the board or the radius. */
  #follow(sector: Sector, radius: number): void {
    const { beams, base, layout: { cells, walls, shape: { width, height } } } = this;
    const { shear, scale, maxSlope, cornerX, cornerY, rowSteps, columnSteps } = this.lattice;
    const { forward, sideways, faces } = sector;
    const rowStep = rowSteps[sideways]!, columnStep = columnSteps[sideways]!;
    // Among tiles, a closed side only repeats the shadow of the solid tile beyond it.
    const faceSet = walls === "thin" ? sector.faceSet : 0;
    const high = beams.pop()!;
    let low = beams.pop()!;
    let depth = beams.pop()! | 0;
    // Along the jagged edge of hexes, a beam may miss the board in every other rank.
    for (
      let end = depth + shear;
      depth <= end && depth <= radius && low < high && low < maxSlope && high > 0;
      depth++
    ) {
      const y = scale * depth, shift = shear * depth;
      const first = (low * (y - 1) + 1 + shift) / 2 | 0;
      const reach = shear ? depth : Math.sqrt(radius * radius - depth * depth) + MARGIN;
      const last = Math.min((high * (y + 1) + 1 + shift) / 2, reach) | 0;
      let row = this.row + Math.imul(depth, rowSteps[forward]!) + Math.imul(first, rowStep);
      let column = this.column + Math.imul(depth, columnSteps[forward]!) +
        Math.imul(first, columnStep);
      for (let offset = first; offset <= last; offset++, row += rowStep, column += columnStep) {
        if (row >>> 0 >= height || column >> shear >>> 0 >= width) continue;
        end = depth + 1 + shear;
        const cell = base + row * width + (column >> shear) | 0;
        const sides = cells[cell]!, x = 2 * offset - shift;
        if (sides === SOLID) {
          const start = (x - 1) / (y + 1), stop = (x + 1) / (y - 1);
          if (low < high && start < high && stop > low) {
            this.#show(cell);
            if (start > low) beams.push(depth + 1, low, start);
            low = stop;
          } else if (!shear && (x - 1) / (y - 1) === high) this.#showIfCorner(cell, sector, depth);
          continue;
        }
        const centre = x / y;
        let isSeen = low < centre && centre < high;
        for (let face = 0; (sides & faceSet) !== faceSet && face < faces.length; face++) {
          const start = (x + cornerX[face]!) / (y + cornerY[face]!);
          const stop = (x + cornerX[face + 1]!) / (y + cornerY[face + 1]!);
          if (hasSide(sides, faces[face]!) || low >= high || start >= high || stop <= low) continue;
          isSeen &&= centre < start || centre > stop;
          if (start > low) beams.push(depth + 1, low, start);
          low = stop;
        }
        if (isSeen) this.#show(cell);
      }
    }
  }

  /** The tile in the corner of a room is in view at just one point, between the two walls that meet there. */
  #showIfCorner(cell: number, { faces }: Sector, depth: number): void {
    const { cells, shape } = this.layout;
    for (const side of faces) {
      const wall = shape.across(cell, side);
      if (cells[wall] !== SOLID || depth > 1 && !this.has(wall)) return;
    }
    this.#show(cell);
  }
}
