import { editsSince, type Layout, NONE, SOLID } from "@clew/maze-core/internal";
import type { TerrainOptions } from "@clew/maze-core";
import { CustomMoves } from "../terrain/custom_moves.ts";
import { Moves, type Rules } from "../terrain/moves.ts";
import { Footprints } from "./footprints.ts";
import { PathIndex } from "./index/path_index.ts";
import type { Path } from "./path.ts";
import { Planner } from "./planner.ts";
import type { Mover, Query } from "./query.ts";
import type { Task } from "./task.ts";
import { findWaypoints } from "./waypoints.ts";

/** How many sizes above 1 keep their maps. The one that was first asked for gives way. */
const MAX_SIZES = 8;

/** While the landmarks need repair, each query spends this fraction of its own work on repairing them. */
const REPAIR_SHARE = 0.5;

/** A planner for each size of unit, and the index that they share, all kept in step with the map. */
export class Units {
  index: PathIndex | undefined;
  readonly #ground: Planner;
  readonly #wide = new Map<number, { footprints: Footprints; planner: Planner }>();
  readonly #rules: Required<Rules>;
  /** The revision of the maze that all of it is for. */
  #revision: number;
  /** A copy of the map for searches that pause, and the cells that have changed since one last began. */
  #copy: { units: Units; changed: Set<number> } | undefined;

  constructor(layout: Layout, options: TerrainOptions, rules: Required<Rules>) {
    this.#ground = new Planner(layout, new Moves(layout, options, rules));
    this.#rules = rules;
    this.#revision = layout.revision;
  }

  /** The planner for a size, on the map as it is now. */
  plannerFor(size: number): Planner {
    this.#catchUp();
    return size === 1 ? this.#ground : this.#wide.get(size)?.planner ?? this.#addSize(size);
  }

  /** Finds a route on the map as it is when the task starts. */
  *find(query: Query): Task<Path | null> {
    this.#catchUp();
    const index = this.index?.holdsFor(query.size) ? this.index : undefined;
    const units = query.isAsync ? this.#updateCopy() : this;
    const planner = units.plannerFor(query.size);
    const { work } = planner;
    const reopen = units.#close(query, query.from);
    try {
      const path = yield* planner.find(query, index);
      if (!path || !query.smooth) return path;
      return {
        route: yield* findWaypoints(planner.layout, planner.moves, [...path.route]),
        cost: path.cost,
      };
    } finally {
      reopen?.();
      if (query.isAsync) index?.landmarks?.release();
      // Repairing reads the map, so it waits until no cell is blocked and every edit has been taken in.
      this.#catchUp();
      index?.landmarks?.repair((planner.work - work) * REPAIR_SHARE);
    }
  }

  /** Does some work with a unit's planner, while its blocked cells are closed. */
  withPlanner<Result>(mover: Mover, start: number, work: (planner: Planner) => Result): Result {
    const planner = this.plannerFor(mover.size);
    const reopen = this.#close(mover, start);
    try {
      return work(planner);
    } finally {
      reopen?.();
    }
  }

  prepare(): void {
    this.#catchUp();
    // A maze that is still being generated changes with no word of it.
    if (this.index?.isFresh || this.#revision === NONE) return;
    this.index = new PathIndex(this.#ground.layout, this.#ground.moves);
  }

  setCost(cell: number, cost: number): void {
    const { moves } = this.plannerFor(1);
    const old = moves.costOf(cell);
    if (cost === old) return;
    moves.setCost(cell, cost);
    this.#refresh([cell], cost < old && moves.cells[cell] !== SOLID);
  }

  setMove(from: number, to: number, cost: number | undefined): void {
    this.#catchUp();
    if (cost === this.#rules.custom.get(from, to)) return;
    this.#rules.custom.set(from, to, cost);
    this.index?.refresh([from, to], cost !== Infinity);
    this.#copy?.changed.add(from);
  }

  /** Closes every place from which a unit would cover a blocked cell, except the cells under it at the start. */
  #close({ size, blocked }: Mover, start: number): (() => void) | undefined {
    if (blocked.length === 0) return undefined;
    if (size === 1) return this.#ground.close(blocked.filter((cell) => cell !== start));
    const { footprints, planner } = this.#wide.get(size)!;
    const lists = blocked.map((cell) => footprints.placesOver(cell));
    return planner.close(lists.filter((places) => !places.includes(start)).flat());
  }

  #updateCopy(): Units {
    const [{ layout, moves }, { custom }] = [this.#ground, this.#rules];
    const { units, changed } = this.#copy ??= {
      units: new Units({ ...layout, cells: layout.cells.slice(), revision: 0 }, moves, {
        ...this.#rules,
        custom: new CustomMoves(),
      }),
      changed: new Set(custom.outOf.keys()),
    };
    if (changed.size === 0) return units;
    units.#ground.layout.cells.set(layout.cells);
    for (const cell of changed) {
      if (moves.costs) units.#ground.moves.setCost(cell, moves.costOf(cell));
      for (const end of [...custom.endsOf(cell), ...units.#rules.custom.endsOf(cell)]) {
        units.setMove(cell, end, custom.get(cell, end));
      }
    }
    units.#refresh([...changed], true);
    changed.clear();
    return units;
  }

  #addSize(size: number): Planner {
    const footprints = new Footprints(this.#ground.moves, size);
    const planner = new Planner(footprints.layout, footprints.moves, this.#ground.nearness);
    if (this.#wide.size === MAX_SIZES) this.#wide.delete(this.#wide.keys().next().value!);
    this.#wide.set(size, { footprints, planner });
    return planner;
  }

  #catchUp(): void {
    const { layout } = this.#ground;
    if (this.#revision === layout.revision && layout.revision !== NONE) return;
    const cells = editsSince(layout, this.#revision);
    this.#revision = layout.revision;
    if (cells) return this.#refresh(cells, cells.some((cell) => layout.cells[cell] !== SOLID));
    this.#ground.refreshAll();
    this.#wide.clear();
    this.index = this.#copy = undefined;
  }

  #refresh(cells: readonly number[], mayBeCheaper: boolean): void {
    const around = this.#ground.refresh(cells);
    const portalEnds = cells.flatMap((cell) => this.#rules.custom.endsOf(cell));
    this.index?.refresh([...new Set([...around, ...portalEnds])], mayBeCheaper);
    for (const { footprints, planner } of this.#wide.values()) {
      planner.refresh(cells.flatMap((cell) => footprints.refresh(cell)));
    }
    for (const cell of cells) this.#copy?.changed.add(cell);
  }
}
