import type { Grid } from "@clew/maze-core/internal";
import type { Corridors } from "./corridors.ts";
import type { Link } from "./graph.ts";

const NO_ROUTE = new Uint32Array();

/** Writes the cells of a route, a stretch at a time. Each stretch starts where the last ended. */
export class RouteWriter {
  #route: Uint32Array = NO_ROUTE;
  #index = 0;
  #step = 1;

  constructor(
    private readonly shape: Grid,
    private readonly corridors: Corridors,
  ) {}

  /** Writes `cell` at `index`. Later cells go `step` further on each. */
  start(route: Uint32Array, index: number, step: number, cell: number): void {
    this.#route = route;
    this.#index = index;
    this.#step = step;
    route[index] = cell;
  }

  /** Goes straight to a cell in the same row or column. */
  line(to: number): void {
    const route = this.#route;
    let cell = route[this.#index]!;
    if (cell === to) return;
    const offset = (to - cell) / this.shape.distance(cell, to) | 0;
    while (cell !== to) route[this.#index += this.#step] = cell += offset;
  }

  /** Goes from one place in a corridor to another. */
  along(from: number, to: number): void {
    const { cells } = this.corridors;
    const route = this.#route;
    const step = this.#step;
    const onward = to > from ? 1 : -1;
    let index = this.#index;
    while (from !== to) route[index += step] = cells[from += onward]!;
    this.#index = index;
  }

  /** Goes along a whole corridor, forward or backward. */
  follow(link: Link): void {
    const first = this.corridors.firstOf(link >> 1);
    const last = this.corridors.lastOf(link >> 1);
    if (link & 1) this.along(last, first);
    else this.along(first, last);
  }
}
