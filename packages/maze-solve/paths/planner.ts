import { type Layout, NONE, SOLID } from "@clew/maze-core/internal";
import { CostSearch } from "../terrain/cost_search.ts";
import type { Moves } from "../terrain/moves.ts";
import { type Bounds, Estimate } from "../terrain/estimate.ts";
import { BucketSearch } from "./bucket_search.ts";
import { fewestTurns } from "./fewest_turns.ts";
import { type FlowField, limitedField, wholeField } from "./flow_field.ts";
import type { PathIndex } from "./index/path_index.ts";
import { Jumps } from "./jumps/jumps.ts";
import { nearestAmong, Nearness } from "./nearest.ts";
import { type Path, ROUNDING } from "./path.ts";

/** While landmarks want mending, a query adds this share of its own work to that. */
const REPAIR_SHARE = 0.5;

/** A query, checked. */
export interface Query {
  readonly from: number;
  readonly goals: readonly number[];
  /** The most that the route may cost. */
  readonly limit: number;
  readonly nearest: boolean;
  readonly fewestTurns: boolean;
}

/**
 * Answers the queries of units of one size, on a map where they cover one cell. One search can
 * answer all of them. For a plain route, faster ways are tried first, each of which may decline.
 */
export class Planner {
  readonly search: CostSearch;
  readonly jumps: Jumps;
  #buckets: BucketSearch | undefined;

  constructor(
    readonly layout: Layout,
    readonly moves: Moves,
    readonly nearness = new Nearness(moves),
  ) {
    this.search = new CostSearch(moves);
    this.jumps = new Jumps(layout, this.search);
  }

  /** How many cells it has settled, and jumps it has made. */
  get work(): number {
    return this.search.work + this.jumps.work + (this.#buckets?.work ?? 0);
  }

  /** Takes in changes to some cells. Returns those whose moves may have changed. */
  refresh(cells: readonly number[]): number[] {
    const around = cells.flatMap((cell) => this.moves.refresh(cell));
    this.jumps.refresh(cells, around);
    return around;
  }

  /** Takes in changes to any cells. */
  refreshAll(): void {
    this.moves.refreshAll();
    this.jumps.forget();
  }

  /** `shared` is the index of the map of a unit of size 1. */
  find(query: Query, shared: PathIndex | undefined): Path | null {
    const { moves } = this;
    const index = shared?.holdsFor(moves) ? shared : undefined;
    const { from } = query;
    if (query.goals.includes(from)) return { route: Uint32Array.of(from), cost: 0 };
    // A closed cell is in no region, though a route may start there.
    const regions = moves.isClosed(from) ? undefined : index?.regions;
    const mayReach = (cell: number): boolean =>
      !moves.isClosed(cell) && (regions?.mayJoin(from, cell) ?? true);
    const goals = query.goals.filter(mayReach);
    const { work } = this;
    const path = goals.length > 0 ? this.#cheapest({ ...query, goals }, index) : null;
    this.jumps.noteWork(this.work - work);
    index?.landmarks?.repair((this.work - work) * REPAIR_SHARE);
    if (path || !query.nearest || query.goals.length === 0) return path;
    return this.#pathTo(query, this.#nearestEnds(query, mayReach));
  }

  flowTo(goals: number[], limit: number, nearest: boolean): FlowField {
    const { layout, moves } = this;
    // Which cell is nearest to a goal depends on the whole map, whatever the limit is.
    if (nearest && goals.length > 0) {
      return wholeField(layout, moves, this.#openRings(goals), limit);
    }
    const open = goals.filter((goal) => moves.cells[goal] !== SOLID);
    return limit === Infinity
      ? wholeField(layout, moves, [open])
      : limitedField(this.search, open, limit);
  }

  #cheapest(query: Query, index: PathIndex | undefined): Path | null {
    const { search, moves } = this;
    const { from, goals, limit } = query;
    const bounds = index?.landmarks?.toward(from, goals);
    if (!query.fewestTurns) {
      const shortest = this.#shortest(query, index, bounds);
      if (shortest !== undefined) return shortest;
      this.#buckets ??= new BucketSearch(moves);
      const path = this.#buckets.find(from, new Estimate(moves, goals, bounds), limit);
      if (path !== undefined) return path;
    }
    search.start(from, goals, limit, bounds);
    return search.reachGoal() ? this.#pathTo(query, goals) : null;
  }

  /**
   * The answer, if a search that is blind to costs can give it. Where no route costs less than it is
   * long, a shortest route that costs just its length is a cheapest one.
   */
  #shortest(
    { from, goals, limit }: Query,
    index?: PathIndex,
    bounds?: Bounds,
  ): Path | null | undefined {
    const { moves, jumps } = this;
    const goal = goals[0]!;
    if (goals.length > 1 || !moves.isNoCheaper || moves.isClosed(from)) return undefined;
    if (moves.distance(from, goal) > limit) return null;
    const routed = index?.shortest(moves, from, goal);
    if (routed && routed.cost > limit) return null;
    if (routed && (index?.isFresh || this.#costsItsLength(routed))) return routed;
    if (!jumps.areWorthTrying) return undefined;
    const path = jumps.find(from, goal, limit, moves.isUniform ? bounds : undefined);
    return !path || moves.isUniform || this.#costsItsLength(path) ? path : undefined;
  }

  #costsItsLength({ route, cost }: Path): boolean {
    return this.moves.costOfRoute(route) <= cost * (1 + ROUNDING);
  }

  /** The path to the cheapest of some ends, of which the search has settled at least that one. */
  #pathTo(query: Query, ends: readonly number[]): Path {
    const { search } = this;
    const settled = (): number[] => ends.filter((end) => search.isSettled(end));
    const end = settled().reduce((a, b) => search.costTo(b) < search.costTo(a) ? b : a);
    if (!query.fewestTurns) return { route: search.routeTo(end), cost: search.costTo(end) };
    const least = search.costTo(end) * (1 + ROUNDING);
    search.limit = least +
      settled().reduce((most, end) => Math.max(most, search.estimate(end)), 0) * (1 + ROUNDING);
    while (search.expand() !== NONE);
    return fewestTurns(search, query.from, settled().filter((end) => search.costTo(end) <= least));
  }

  /** Starts a search, and takes it as far as the cells nearest to the goals that it can reach. */
  #nearestEnds({ from, goals, limit }: Query, mayReach: (cell: number) => boolean): number[] {
    const { search, moves } = this;
    if (limit < Infinity && moves.shape.can.diagonals && moves.shape.floors === 1) {
      // The goals may be much farther off than the limit.
      search.start(from, [], limit);
      const reached: number[] = [];
      for (let cell = search.expand(); cell !== NONE; cell = search.expand()) reached.push(cell);
      return nearestAmong(moves, reached, goals);
    }
    search.start(from, limit < Infinity ? [] : goals, limit);
    for (const ring of this.nearness.rings(goals)) {
      const ends = ring.filter((cell) => (cell === from || mayReach(cell)) && search.reach(cell));
      if (ends.length > 0) return ends;
    }
    // No stair at all leads toward the goals' floors.
    search.reach(from);
    return [from];
  }

  /** The open cells, in rings of those that are equally near to the goals. */
  *#openRings(goals: number[]): Generator<number[], void> {
    for (const ring of this.nearness.rings(goals)) {
      const open = ring.filter((cell) => !this.moves.isClosed(cell));
      if (open.length > 0) yield open;
    }
  }
}
