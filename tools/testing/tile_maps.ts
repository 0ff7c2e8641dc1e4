// A TileMap that is edited at random, beside a plain model of its rules in its own coordinates.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Point } from "@clew/maze-core";
import { Sfc32 } from "@clew/maze-core/internal";
import { type HexLayout, TileMap, type TileMapOptions } from "@clew/maze-solve/paths";

const COSTS: Record<number, number> = { 2: 3, 3: Infinity, 4: 0.5 };

/** The rules of one query. */
export interface Unit {
  readonly size?: number;
  readonly blocked?: Point[];
}

export const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

/** The centre of a tile on paper, where neighbours are 1 apart. */
export function centreOf({ x, y }: Point, hex?: HexLayout): Point {
  if (!hex) return { x, y };
  const shift = (line: number): number => (line & 1) === +hex.startsWith("odd") ? 0.5 : 0;
  const spacing = Math.sqrt(3) / 2;
  return hex.endsWith("r")
    ? { x: x + shift(y), y: y * spacing }
    : { x: x * spacing, y: y + shift(x) };
}

export class Model {
  readonly map: TileMap;
  readonly points: Point[];
  readonly #values = new Map<string, number>();
  readonly #custom = new Map<string, [from: Point, to: Point, cost: number]>();

  constructor(
    readonly random: Sfc32,
    width: number,
    height: number,
    readonly options: TileMapOptions,
    private readonly palette: readonly number[],
  ) {
    const { left = 0, top = 0 } = options;
    const rows = Array.from(
      { length: height },
      () => Array.from({ length: width }, () => random.pick(palette)),
    );
    this.points = rows.flatMap((row, y) => row.map((_, x) => ({ x: left + x, y: top + y })));
    for (const point of this.points) {
      this.#values.set(keyOf(point), rows[point.y - top]![point.x - left]!);
    }
    this.map = new TileMap(rows, { ...options, costs: COSTS });
    if (random.below(2) === 0) this.map.prepare();
  }

  isWall(point: Point): boolean {
    return this.#values.get(keyOf(point)) === 1;
  }

  somePoints(count: number): Point[] {
    return Array.from({ length: count }, () => this.random.pick(this.points));
  }

  /** Makes a few edits. */
  edit(): void {
    const { map, random } = this;
    for (let left = random.below(4); left > 0; left--) {
      const [from, far] = this.somePoints(2) as [Point, Point];
      const to = random.pick([far, ...this.#around(from)]);
      const [kind, key] = [random.below(12), `${keyOf(from)} ${keyOf(to)}`];
      if (kind < 8) {
        this.#values.set(keyOf(from), random.pick([...this.palette, 1]));
        map.set(from, this.#values.get(keyOf(from))!);
      } else if (kind === 8) map.prepare();
      else if (kind === 9) {
        for (const [from, to] of this.#custom.values()) map.resetMove(from, to);
        this.#custom.clear();
      } else if (keyOf(from) !== keyOf(to)) {
        this.#custom.set(key, [from, to, random.pick([0.25, 2, Infinity])]);
        map.setMove(...this.#custom.get(key)!);
      }
    }
  }

  /** The tiles that a unit covers from a point. */
  cover({ x, y }: Point, size = 1): Point[] {
    return Array.from(
      { length: size * size },
      (_, at) => ({ x: x + at % size, y: y + Math.floor(at / size) }),
    );
  }

  fits(point: Point, size?: number): boolean {
    return this.cover(point, size).every((tile) =>
      this.#values.has(keyOf(tile)) && !this.isWall(tile)
    );
  }

  /** For each point, the cost of each of its moves. What a unit covers at `start` is not blocked. */
  graph({ size, blocked = [] }: Unit, start?: Point): Map<string, Map<string, number>> {
    const { diagonals, cutCorners, diagonalCost = Math.SQRT2 } = this.options;
    const closed = new Set(blocked.map(keyOf));
    for (const tile of start ? this.cover(start, size) : []) closed.delete(keyOf(tile));
    const costOf = (tile: string): number =>
      closed.has(tile) ? Infinity : COSTS[this.#values.get(tile)!] ?? 1;
    const prices = new Map(
      this.points.filter((point) => this.fits(point, size)).map((
        point,
      ) => [keyOf(point), Math.max(...this.cover(point, size).map(keyOf).map(costOf))]),
    );
    const price = (point: Point): number => prices.get(keyOf(point)) ?? Infinity;
    return new Map(this.points.map((from) => {
      const moves = new Map(this.#around(from).map((to) => [keyOf(to), price(to)]));
      for (const x of diagonals ? [from.x - 1, from.x + 1] : []) {
        for (const y of [from.y - 1, from.y + 1]) {
          const ways = [{ x, y: from.y }, { x: from.x, y }].filter((way) => price(way) < Infinity);
          if (ways.length >= (cutCorners ? 1 : 2)) {
            moves.set(keyOf({ x, y }), diagonalCost * price({ x, y }));
          }
        }
      }
      for (const [first, to, cost] of this.#custom.values()) {
        if (keyOf(first) === keyOf(from)) {
          moves.set(keyOf(to), price(to) < Infinity ? cost : Infinity);
        }
      }
      return [
        keyOf(from),
        new Map([...moves].filter(([, cost]) => cost < Infinity && prices.has(keyOf(from)))),
      ];
    }));
  }

  /** The tiles whose centres are 1 away on paper. */
  #around(point: Point): Point[] {
    const { hex } = this.options;
    const centre = centreOf(point, hex);
    return this.cover({ x: point.x - 1, y: point.y - 1 }, 3).filter((other) => {
      const { x, y } = centreOf(other, hex);
      return this.#values.has(keyOf(other)) &&
        Math.abs(Math.hypot(x - centre.x, y - centre.y) - 1) < 1e-9;
    });
  }
}

/** Bellman-Ford from some points with starting values or, if `isBackward`, to them. */
export function leastCosts(
  graph: Map<string, Map<string, number>>,
  sources: (Point & { cost?: number })[],
  isBackward = false,
): (point: Point) => number {
  const least = new Map<string, number>();
  const lower = (key: string, cost: number): boolean =>
    cost < (least.get(key) ?? Infinity) && !!least.set(key, cost);
  for (const source of sources) lower(keyOf(source), source.cost ?? 0);
  for (let isChanging = true; isChanging;) {
    isChanging = false;
    for (const [from, moves] of graph) {
      for (const [to, cost] of moves) {
        const [known, other] = isBackward ? [to, from] : [from, to];
        if (lower(other, (least.get(known) ?? Infinity) + cost)) isChanging = true;
      }
    }
  }
  return (point) => least.get(keyOf(point)) ?? Infinity;
}

/** Checks that some points are a chain of moves, and returns their sum. */
export function sumMoves(graph: Map<string, Map<string, number>>, points: Point[]): number {
  return points.slice(1).reduce((sum, point, index) => {
    const cost = graph.get(keyOf(points[index]!))!.get(keyOf(point));
    assert.ok(cost, `${keyOf(points[index]!)} to ${keyOf(point)} is no move`);
    return sum + cost;
  }, 0);
}

/** Makers of models with every layout and rule, on even ground and with costs. */
export function models(maxSide = 12): fc.Arbitrary<() => Model> {
  const side = fc.integer({ min: 1, max: maxSide });
  const offset = fc.integer({ min: -3, max: 3 });
  const rules = fc.constantFrom<TileMapOptions>(
    {},
    { diagonals: true },
    { diagonals: true, diagonalCost: 1 },
    { diagonals: true, cutCorners: true },
    ...(["odd-r", "even-r", "odd-q", "even-q"] as const).map((hex) => ({ hex })),
  );
  const palette = fc.constantFrom(
    [0, 0, 0, 1],
    [0, 0, 0, 0, 0, 0, 0, 0, 1],
    [0, 0, 0, 0, 0, 1, 3],
    [0, 0, 0, 1, 2, 2, 3, 4],
  );
  return fc.tuple(side, side, offset, offset, rules, palette, fc.nat()).map(
    ([width, height, left, top, rules, palette, seed]) => () =>
      new Model(new Sfc32(`${seed}`), width, height, { ...rules, left, top }, palette),
  );
}
