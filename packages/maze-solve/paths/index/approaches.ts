// How the end of a route joins the track graph: along the straight lines through it, as in Wu and
// others (1987).

import { flanksOf, type Grid, hasSide, IntList } from "@clew/maze-core/internal";
import { trackMark } from "./tracks.ts";

/** The cells where a route from one end can turn onto the graph. Each is in line with the end. */
export class Approaches {
  readonly turns = new IntList(1024);
  /** How many cells the line toward each side passes. */
  readonly #reaches = new Int32Array(4);
  end = 0;
  /** Whether a line stopped at the limit. */
  isCutShort = false;

  constructor(
    private readonly shape: Grid,
    private readonly cells: Uint8Array,
    private readonly ways: Uint8Array,
  ) {}

  /**
   * Finds the turns within `limit` of an end. Where the graph has every passage, the end itself is
   * the only one.
   */
  findFrom(end: number, limit: number): void {
    this.end = end;
    this.isCutShort = false;
    this.turns.size = 0;
    if ((this.ways[end]! & 63) !== 0) this.turns.push(end);
    if (this.ways === this.cells) return;
    for (let side = 0; side < 4; side++) this.#reaches[side] = this.#follow(side, limit);
  }

  /** Whether a cell in the end's row or column is on one of its lines. */
  reaches(cell: number): boolean {
    const { shape, end } = this;
    const rows = shape.rowOf(cell) - shape.rowOf(end);
    const side = rows < 0 ? 0 : rows > 0 ? 2 : cell > end ? 1 : 3;
    return shape.distance(cell, end) <= this.#reaches[side]!;
  }

  #follow(side: number, limit: number): number {
    const { cells, ways } = this;
    const offset = this.shape.across(0, side);
    const flanks = flanksOf(side);
    // Along a track, the graph itself leads on from the first turn.
    const isTrack = (ways[this.end]! & trackMark(side)) !== 0;
    let reach = 0;
    for (let cell = this.end; hasSide(cells[cell]!, side);) {
      if (reach === limit) {
        this.isCutShort = true;
        break;
      }
      reach++;
      if ((ways[cell += offset]! & flanks) === 0) continue;
      this.turns.push(cell);
      if (isTrack) break;
    }
    return reach;
  }
}
