// A query of the index for moves with no diagonals. Each end goes straight to a turn, along a corridor to a node, and up the
// hierarchy until it meets the other (Geisberger and others, 2008). Ends that are close may meet
// sooner: within a corridor, or where their own lines cross.

import { type Grid, type IntList, NONE } from "@clew/maze-core/internal";
import type { Path } from "../path.ts";
import { Approaches } from "./approaches.ts";
import type { Hierarchy } from "./contraction.ts";
import type { Corridors } from "./corridors.ts";
import { HierarchySearch } from "./hierarchy_search.ts";
import { RouteWriter } from "./route_writer.ts";
import type { UpwardSearch } from "./upward_search.ts";
import type { Moves } from "../../terrain/moves.ts";

/** Longer than any route, and still a small integer. */
const FAR = 2 ** 29;

/** One end of a query. */
interface End {
  readonly approaches: Approaches;
  readonly search: UpwardSearch;
}

/** Finds shortest routes where every move costs 1. */
export class TrackRouter {
  readonly #shape: Grid;
  readonly #corridors: Corridors;
  readonly #hierarchy: HierarchySearch;
  readonly #ranks: Int32Array;
  /** For each corridor in turn, the ranks of its first node and its last. */
  readonly #endRanks: Int32Array;
  readonly #writer: RouteWriter;
  readonly #from: End;
  readonly #to: End;
  /** 1 for each corridor that the start turns into, during a query. */
  readonly #entered: Uint8Array;
  // The shortest route so far: its length, and its top node or, with none, its two turns.
  #length = FAR;
  #top = NONE;
  #firstTurn = NONE;
  #lastTurn = NONE;

  /** `ways` has each cell's sides that are in the graph, of those in `passages`. */
  constructor(
    moves: Moves,
    passages: Uint8Array,
    ways: Uint8Array,
    corridors: Corridors,
    hierarchy: Hierarchy,
  ) {
    const shape = this.#shape = moves.shape;
    const { forward, backward } = this.#hierarchy = new HierarchySearch(moves, hierarchy);
    this.#corridors = corridors;
    this.#ranks = hierarchy.ranks;
    this.#endRanks = corridors.toEdges().ends.map((node) => hierarchy.ranks[node]!);
    this.#from = { approaches: new Approaches(shape, passages, ways), search: forward };
    this.#to = { approaches: new Approaches(shape, passages, ways), search: backward };
    this.#writer = new RouteWriter(shape, corridors);
    this.#entered = new Uint8Array(corridors.count);
  }

  /** A shortest route between two cells, if there is one. */
  find(from: number, to: number): Path | undefined {
    // A route of some length turns no farther than that from its ends, so most queries need not
    // follow their lines across the whole map.
    const guess = 2 * this.#shape.distance(from, to) + 16;
    this.#meet(from, to, guess);
    const isCutShort = this.#from.approaches.isCutShort || this.#to.approaches.isCutShort;
    if (isCutShort && this.#length > guess) this.#meet(from, to, this.#length);
    return this.#length < FAR ? { route: this.#route(from, to), cost: this.#length } : undefined;
  }

  /** Finds the shortest route that turns within `limit` of each end. */
  #meet(from: number, to: number, limit: number): void {
    this.#length = FAR;
    this.#top = NONE;
    this.#from.approaches.findFrom(from, limit);
    this.#to.approaches.findFrom(to, limit);
    if (this.#shape.isSquareGrid) this.#meetOnLines(from, to);
    if (this.#length < FAR) return;
    this.#meetInCorridors();
    this.#offerNodes(this.#from);
    this.#offerNodes(this.#to);
    const length = this.#hierarchy.meet(from, to, this.#length < FAR ? this.#length : Infinity);
    this.#length = Math.min(length, FAR) | 0;
    this.#top = this.#hierarchy.top;
  }

  /** No route is shorter than one with a single bend. */
  #meetOnLines(from: number, to: number): void {
    const shape = this.#shape;
    const bend = from + shape.columnOf(to) - shape.columnOf(from);
    for (let cell = bend, tries = 2; tries > 0; cell = from + to - bend, tries--) {
      if (!this.#from.approaches.reaches(cell) || !this.#to.approaches.reaches(cell)) continue;
      this.#length = shape.distance(from, to);
      this.#firstTurn = this.#lastTurn = cell;
    }
  }

  #meetInCorridors(): void {
    const firsts = this.#from.approaches.turns;
    const lasts = this.#to.approaches.turns;
    this.#markCorridors(firsts, 1);
    for (let index = 0; index < lasts.size; index++) {
      const last = lasts.at(index);
      const corridor = this.#corridors.findCorridor(last);
      if (corridor === NONE || this.#entered[corridor] === 0) continue;
      for (let other = 0; other < firsts.size; other++) {
        if (this.#corridors.findCorridor(firsts.at(other)) === corridor) {
          this.#tryTurns(firsts.at(other), last);
        }
      }
    }
    this.#markCorridors(firsts, 0);
  }

  #markCorridors(turns: IntList, mark: number): void {
    for (let index = 0; index < turns.size; index++) {
      const corridor = this.#corridors.findCorridor(turns.at(index));
      if (corridor !== NONE) this.#entered[corridor] = mark;
    }
  }

  #tryTurns(first: number, last: number): void {
    const length = this.#shape.distance(this.#from.approaches.end, first) +
      Math.abs(this.#corridors.placeOf(first) - this.#corridors.placeOf(last)) +
      this.#shape.distance(last, this.#to.approaches.end);
    if (length >= this.#length) return;
    this.#length = length;
    this.#firstTurn = first;
    this.#lastTurn = last;
  }

  /** Offers the nodes next to an end's turns. The tag says which turn, and which way from it. */
  #offerNodes({ approaches: { turns, end }, search }: End): void {
    const corridors = this.#corridors;
    const endRanks = this.#endRanks;
    for (let index = 0; index < turns.size; index++) {
      const turn = turns.at(index);
      const length = this.#shape.distance(end, turn);
      const corridor = corridors.findCorridor(turn);
      if (corridor === NONE) {
        search.offer(this.#ranks[corridors.nodeAt(turn)]!, length, 2 * turn);
        continue;
      }
      const place = corridors.placeOf(turn);
      search.offer(endRanks[2 * corridor]!, length + place - corridors.firstOf(corridor), 2 * turn);
      search.offer(
        endRanks[2 * corridor + 1]!,
        length + corridors.lastOf(corridor) - place,
        2 * turn + 1,
      );
    }
  }

  #route(from: number, to: number): Uint32Array {
    const writer = this.#writer;
    const route = new Uint32Array(this.#length + 1);
    if (this.#top !== NONE) {
      this.#writeClimb(this.#from, route, 0, 1);
      this.#writeClimb(this.#to, route, this.#length, -1);
      return route;
    }
    writer.start(route, 0, 1, from);
    writer.line(this.#firstTurn);
    if (this.#firstTurn !== this.#lastTurn) {
      writer.along(
        this.#corridors.placeOf(this.#firstTurn),
        this.#corridors.placeOf(this.#lastTurn),
      );
    }
    writer.line(to);
    return route;
  }

  /** Writes the way from one end to the top node, from `index` on, forward or backward. */
  #writeClimb({ approaches, search }: End, route: Uint32Array, index: number, step: number): void {
    const writer = this.#writer;
    const corridors = this.#corridors;
    const hierarchy = this.#hierarchy;
    const tag = hierarchy.unpack(search);
    const turn = tag >> 1;
    const corridor = corridors.findCorridor(turn);
    writer.start(route, index, step, approaches.end);
    writer.line(turn);
    if (corridor !== NONE) {
      const place = tag & 1 ? corridors.lastOf(corridor) : corridors.firstOf(corridor);
      writer.along(corridors.placeOf(turn), place);
    }
    for (let link = hierarchy.nextLink(); link !== NONE; link = hierarchy.nextLink()) {
      writer.follow(link);
    }
  }
}
