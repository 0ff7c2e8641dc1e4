import type { Layout } from "@clew/maze-core/internal";
import type { CostSearch } from "../../terrain/cost_search.ts";
import type { Bounds } from "../../terrain/estimate.ts";
import { allPassages, passagesOf } from "../passages.ts";
import type { Path } from "../path.ts";
import { DiagonalJumps } from "./diagonal_jumps.ts";
import { StraightJumps } from "./straight_jumps.ts";
import type { Task } from "../task.ts";

/** A table of the rows takes about as long to make as settling one in so many of the map's cells. */
const CELLS_A_SETTLING = 16;

/** Where more than one cell in so many has a cost, the shortest route is seldom the cheapest. */
const CELLS_A_COST = 256;

/** The two searches that jump over open ground, and the passages that they read. */
export class Jumps {
  readonly #search: CostSearch;
  /** Whether one of them fits the board and the rules. */
  readonly #isPossible: boolean;
  #passages: Uint8Array | undefined;
  #straight: StraightJumps | undefined;
  #diagonal: DiagonalJumps | undefined;
  /** The cells that have changed since the passages were last read. */
  readonly #changed = new Set<number>();
  /** How many cells other searches have settled since there was last a table of the rows. */
  #workWithout = 0;

  constructor({ shape, walls }: Layout, search: CostSearch) {
    const { diagonals, rules: { cutCorners, diagonalCost } } = search.moves;
    this.#search = search;
    this.#isPossible = shape.isSquareGrid &&
      (!diagonals || walls === "tiles" && !cutCorners && diagonalCost > 1 && diagonalCost < 2);
  }

  /** How many straight jumps have been made. Diagonal ones count as the ordinary search's work. */
  get work(): number {
    return this.#straight?.work ?? 0;
  }

  /** A finder that is asked only a few short queries is spared the table of the rows. */
  get areWorthTrying(): boolean {
    const { diagonals, cells, unevenCount, closedCount } = this.#search.moves;
    return this.#isPossible && (unevenCount - closedCount) * CELLS_A_COST <= cells.length &&
      (diagonals || this.#workWithout * CELLS_A_SETTLING >= cells.length);
  }

  /** Counts the work of a query that was answered some other way. */
  noteWork(work: number): void {
    this.#workWithout += work;
  }

  /** A shortest route between two open cells, whatever its cells cost, or `null`. */
  find(from: number, goal: number, limit: number, bounds: Bounds | undefined): Task<Path | null> {
    const search = this.#search;
    const passages = this.#passages ??= allPassages(search.moves);
    this.#catchUp(passages);
    if (!search.moves.diagonals) {
      this.#straight ??= new StraightJumps(search.moves.shape, passages);
      return this.#straight.find(from, goal, limit, bounds);
    }
    search.start(from, [goal], limit, bounds);
    return (this.#diagonal ??= new DiagonalJumps(search, passages)).find(from, goal);
  }

  /** Notes changes to some cells. It takes them in only when it is next used, as many are undone by then. */
  refresh(cells: readonly number[]): void {
    if (this.#passages) { for (const cell of cells) this.#changed.add(cell); }
  }

  #catchUp(passages: Uint8Array): void {
    if (this.#changed.size === 0) return;
    const { moves } = this.#search;
    const differs = (cell: number): boolean => passages[cell] !== passagesOf(moves, cell);
    const changed = [...this.#changed].filter(differs);
    this.#changed.clear();
    for (const cell of changed.flatMap((cell) => moves.refresh(cell))) {
      passages[cell] = passagesOf(moves, cell);
    }
    for (const cell of changed) this.#straight?.rows.refresh(cell);
  }

  forget(): void {
    this.#passages = this.#straight = this.#diagonal = undefined;
    this.#workWithout = 0;
    this.#changed.clear();
  }
}
