import { type Layout, NONE, SOLID } from "@clew/maze-core/internal";
import { CostSearch } from "../terrain/cost_search.ts";
import type { Moves } from "../terrain/moves.ts";
import { type Bounds, Estimate } from "../terrain/estimate.ts";
import { BucketSearch } from "./bucket_search.ts";
import { Enclosure } from "./enclosure.ts";
import { fewestTurns } from "./fewest_turns.ts";
import type { PathIndex } from "./index/path_index.ts";
import { Jumps } from "./jumps/jumps.ts";
import { nearestAmong, Nearness } from "./nearest.ts";
import { type Path, ROUNDING } from "./path.ts";
import type { Query } from "./query.ts";
import { repeat, type Task } from "./task.ts";

/** What is known of a route to some goals before any search. */
interface Plan {
  readonly query: Query;
  /** The goals that a route may reach. */
  readonly goals: readonly number[];
  /** The answer, if no search is needed. */
  readonly known?: Path | null;
  readonly bounds?: Bounds;
  /** Whether the goals may have been shut in since the index was made. */
  readonly mayBeShutIn?: boolean;
}

/**
 * Finds the routes of units of one size, on a map where they cover one cell. One search can answer
 * every query. For a plain route, faster ways are tried first, each of which may decline.
 */
export class Planner {
  readonly search: CostSearch;
  readonly #jumps: Jumps;
  readonly #enclosure: Enclosure;
  #buckets: BucketSearch | undefined;

  constructor(
    readonly layout: Layout,
    readonly moves: Moves,
    readonly nearness = new Nearness(moves),
  ) {
    this.search = new CostSearch(moves);
    this.#jumps = new Jumps(layout, this.search);
    this.#enclosure = new Enclosure(moves);
  }

  /** How many cells it has settled, and jumps it has made. */
  get work(): number {
    return this.search.work + this.#jumps.work + this.#enclosure.work + (this.#buckets?.work ?? 0);
  }

  /** Takes in changes to some cells. Returns those whose moves may have changed. */
  refresh(cells: readonly number[]): number[] {
    this.#jumps.refresh(cells);
    return cells.flatMap((cell) => this.moves.refresh(cell));
  }

  /** Takes in changes to any cells. */
  refreshAll(): void {
    this.moves.refreshAll();
    this.#jumps.forget();
  }

  /** Closes some cells until the function that it returns is called. No index is told. */
  close(cells: readonly number[]): () => void {
    const { moves } = this;
    const costs = cells.map((cell) => moves.costOf(cell));
    const setCosts = (costOf: (index: number) => number): void => {
      cells.forEach((cell, index) => {
        moves.setCost(cell, costOf(index));
        moves.forgetAround(cell);
      });
      this.#jumps.refresh(cells);
    };
    setCosts(() => Infinity);
    return () => setCosts((index) => costs[index]!);
  }

  /** Answers a query. It reads the router and the landmarks only before its first yield. */
  *find(query: Query, index: PathIndex | undefined): Task<Path | null> {
    const { moves } = this;
    const { from, goals, values } = query;
    // A closed cell is in no region, though a route may start there.
    const regions = moves.isClosed(from) ? undefined : index?.regions;
    const mayReach = (cell: number): boolean =>
      cell === from || !moves.isClosed(cell) && (regions?.mayJoin(from, cell) ?? true);
    const plans = groupByValue(query).map((group) =>
      this.#plan(query, group.filter(mayReach), index)
    );
    yield;
    if (moves.cells[from] === SOLID) return null;

    const totalOf = ({ route, cost }: Path): number => cost + (values?.get(route.at(-1)!) ?? 0);
    let best: Path | null = null;
    for (const plan of plans) {
      const path = plan.known !== undefined ? plan.known : yield* this.#carryOut(plan);
      if (path && (!best || totalOf(path) < totalOf(best))) best = path;
    }
    if (best || !query.nearest || goals.length === 0) return best;
    return yield* this.#pathTo(query, yield* this.#nearestEnds(query, mayReach));
  }

  #plan(query: Query, goals: number[], index: PathIndex | undefined): Plan {
    const { from, limit } = query;
    if (goals.length === 0) return { query, goals, known: null };
    if (goals.includes(from)) {
      return { query, goals, known: { route: Uint32Array.of(from), cost: 0 } };
    }
    const isFresh = index?.isFresh && query.blocked.length === 0;
    if (this.#mayIgnoreCosts(query, goals)) {
      if (this.moves.distance(from, goals[0]!) > limit) return { query, goals, known: null };
      const routed = query.size === 1 ? index?.shortest(from, goals[0]!) : undefined;
      if (routed && routed.cost > limit) return { query, goals, known: null };
      if (routed && (isFresh || this.#costsItsLength(routed))) {
        return { query, goals, known: routed };
      }
    }
    const bounds = index?.landmarks?.toward(from, goals, query.isAsync);
    return { query, goals, bounds, mayBeShutIn: !isFresh };
  }

  /** Where no route costs less than it is long, a shortest route that costs just its length is a cheapest one. */
  #mayIgnoreCosts({ from, fewestTurns }: Query, goals: readonly number[]): boolean {
    return goals.length === 1 && !fewestTurns && this.moves.isNoCheaper &&
      !this.moves.isClosed(from);
  }

  #costsItsLength({ route, cost }: Path): boolean {
    return this.moves.costOfRoute(route) <= cost * (1 + ROUNDING);
  }

  *#carryOut(plan: Plan): Task<Path | null> {
    const [{ work }, search] = [this, this.#cheapest(plan)];
    const path = yield* plan.mayBeShutIn
      ? this.#enclosure.guard(search, plan.query.from, plan.goals)
      : search;
    this.#jumps.noteWork(this.work - work);
    return path;
  }

  *#cheapest({ query, goals, bounds }: Plan): Task<Path | null> {
    const { search, moves } = this;
    const { from, limit } = query;
    if (this.#mayIgnoreCosts(query, goals) && this.#jumps.areWorthTrying) {
      const path = yield* this.#jumps.find(
        from,
        goals[0]!,
        limit,
        moves.isUniform ? bounds : undefined,
      );
      if (!path || moves.isUniform || this.#costsItsLength(path)) return path;
    }
    if (!query.fewestTurns) {
      this.#buckets ??= new BucketSearch(moves);
      const path = yield* this.#buckets.find(from, new Estimate(moves, goals, bounds), limit);
      if (path !== undefined) return path;
    }
    search.start(from, goals, limit, bounds);
    let cell = NONE;
    yield* repeat(() => (cell = search.expand()) !== NONE && !search.isGoal(cell));
    return cell === NONE ? null : yield* this.#pathTo(query, goals);
  }

  /** The path to the cheapest of some ends, of which the search has settled at least that one. */
  *#pathTo(query: Query, ends: readonly number[]): Task<Path> {
    const { search } = this;
    const settled = (): number[] => ends.filter((end) => search.isSettled(end));
    const end = settled().reduce((a, b) => search.costTo(b) < search.costTo(a) ? b : a);
    if (!query.fewestTurns) return { route: search.routeTo(end), cost: search.costTo(end) };
    const least = search.costTo(end) * (1 + ROUNDING);
    search.limit = least +
      settled().reduce((most, end) => Math.max(most, search.estimate(end)), 0) * (1 + ROUNDING);
    yield* repeat(() => search.expand() !== NONE);
    return yield* fewestTurns(
      search,
      query.from,
      settled().filter((end) => search.costTo(end) <= least),
    );
  }

  /** Starts a search, and takes it as far as the cells nearest to the goals that it can reach. */
  *#nearestEnds(
    { from, goals, limit }: Query,
    mayReach: (cell: number) => boolean,
  ): Task<number[]> {
    const [{ search, moves }, enclosure] = [this, this.#enclosure];
    if (limit < Infinity && moves.shape.can.diagonals && moves.shape.floors === 1) {
      // The goals may be much farther off than the limit.
      search.start(from, [], limit);
      const reached: number[] = [];
      yield* repeat(() => reached[reached.push(search.expand()) - 1] !== NONE);
      return nearestAmong(moves, reached.slice(0, -1), goals);
    }
    const reach = (cell: number): Task<void> =>
      repeat(() => !search.isSettled(cell) && search.expand() !== NONE);
    search.start(from, limit < Infinity ? [] : goals, limit);
    enclosure.clear();
    for (const ring of this.nearness.rings(goals)) {
      for (const cell of ring) {
        if (mayReach(cell) && !enclosure.separates(from, cell)) {
          yield* enclosure.guard(reach(cell), from, [cell]);
        }
      }
      const ends = ring.filter((cell) => search.isSettled(cell));
      if (ends.length > 0) return ends;
      yield;
    }
    // No stair at all leads toward the goals' floors.
    yield* reach(from);
    return [from];
  }
}

/** The goals of a query, in groups that start at one value. */
function groupByValue({ goals, values }: Query): (readonly number[])[] {
  if (!values) return [goals];
  return [...new Set(values.values())].map((value) =>
    goals.filter((goal) => values.get(goal) === value)
  );
}
