// Maps and queries for path finding: made ones of each kind, or a folder of Moving AI's own.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { distances, Maze } from "@clew/maze-core";
import { Sfc32 } from "@clew/maze-core/internal";
import { cornerMaze } from "./boards.ts";

const SIDE = 512;
const QUERIES = 200;

/** The cells at the ends of a route, and its published length with diagonals, if it has one. */
export type Query = [from: number, to: number, published?: number];

/** A map, as a maze and as the rows of 0 and 1 that peers take. */
export interface GameMap {
  readonly maze: Maze;
  readonly rows: number[][];
  readonly queries: Query[];
}

type IsWall = (x: number, y: number) => boolean;

/** Smooth random hills, one to each `scale` tiles, from 0 to 1. */
function noise(random: Sfc32, scale: number): (x: number, y: number) => number {
  const side = Math.ceil(SIDE / scale) + 1;
  const heights = Array.from({ length: side * side }, () => random.fraction());
  const blend = (a: number, b: number, share: number): number => a + (b - a) * share;
  return (x, y) => {
    const at = Math.floor(y / scale) * side + Math.floor(x / scale);
    const along = (row: number): number => blend(heights[row]!, heights[row + 1]!, x / scale % 1);
    return blend(along(at), along(at + side), y / scale % 1);
  };
}

/** Caves with ragged walls. */
function game(random: Sfc32): IsWall {
  const [broad, fine] = [noise(random, 32), noise(random, 5)];
  return (x, y) => broad(x, y) + fine(x, y) / 4 > 0.66;
}

function maze(corridor: number): IsWall {
  const tiles = cornerMaze(Math.floor((SIDE - 1) / (corridor + 1)), "dfs").toTiles();
  const tileOf = (at: number): number =>
    2 * Math.floor(at / (corridor + 1)) + +(at % (corridor + 1) > 0);
  return (x, y) =>
    Math.max(tileOf(x), tileOf(y)) >= tiles.width ||
    tiles.isSolid({ row: tileOf(y), column: tileOf(x) });
}

/** A grid of rooms, with a door in four walls out of five. */
function rooms(random: Sfc32, size: number): IsWall {
  const count = SIDE / size;
  const doors = Array.from(
    { length: 2 * count * count },
    () => random.fraction() < 0.8 ? 1 + random.below(size - 1) : -1,
  );
  return (x, y) => {
    const room = 2 * (Math.floor(y / size) * count + Math.floor(x / size));
    return x % size === 0
      ? y % size !== doors[room]
      : y % size === 0 && x % size !== doors[room + 1];
  };
}

/** Slanted blocks between streets, with some left open as squares. */
function city(random: Sfc32): IsWall {
  const blocks = Array.from({ length: 32 * 32 }, () => random.fraction());
  return (x, y) => {
    const [u, v] = [(0.88 * x + 0.48 * y) / 37, (0.88 * y - 0.48 * x + 256) / 29];
    const block = blocks[Math.floor(u) * 32 + Math.floor(v)]!;
    return block > 0.3 && u % 1 > block / 3 && v % 1 > 0.3;
  };
}

const MADE: Record<string, (random: Sfc32) => IsWall> = {
  "game": game,
  "maze, corridors of 1": () => maze(1),
  "maze, corridors of 16": () => maze(16),
  "rooms of 8": (random) => rooms(random, 8),
  "rooms of 32": (random) => rooms(random, 32),
  "random, 10%": (random) => () => random.fraction() < 0.1,
  "random, 20%": (random) => () => random.fraction() < 0.2,
  "random, 30%": (random) => () => random.fraction() < 0.3,
  "city": city,
};

/** Maps whose many equal routes make a contraction slow. Only `prepare()` is measured on them. */
export const HARD: Record<string, (random: Sfc32) => IsWall> = {
  "random, 1%": (random) => () => random.fraction() < 0.01,
  "lattice": () => (x, y) => (x + 2 * y) % 5 === 3,
};

/** Rows of 0 and 1 for a made map, which may be a hard one. */
export function rowsOf(name: string, random: Sfc32, side = SIDE): number[][] {
  const isWall = (MADE[name] ?? HARD[name]!)(random);
  const line = Array.from({ length: side }, (_, at) => at);
  return line.map((y) => line.map((x) => +isWall(x, y)));
}

export function mazeOfRows(rows: number[][]): Maze {
  const maze = new Maze({ width: rows[0]!.length, height: rows.length, walls: "tiles" });
  const tiles = rows.flat();
  maze.setEntrance(tiles.indexOf(0));
  maze.setExit(tiles.indexOf(0));
  tiles.forEach((wall, cell) => maze.setSolid(cell, wall === 1));
  return maze;
}

/** A made map, with queries between random cells of a region that holds most of its floor. */
function madeMap(name: string): GameMap {
  const random = new Sfc32(name);
  const rows = rowsOf(name, random);
  const maze = mazeOfRows(rows);
  const floor = rows.flat().flatMap((wall, cell) => wall ? [] : [cell]);
  while (true) {
    const moves = distances(maze, random.pick(floor));
    const region = floor.filter((cell) => moves[cell]! >= 0);
    if (region.length < floor.length / 3) continue;
    const query = (): Query => [random.pick(region), random.pick(region)];
    return { maze, rows, queries: Array.from({ length: QUERIES }, query) };
  }
}

function movingAiMap(path: string): GameMap {
  const lines = (file: string): string[] => readFileSync(file, "utf8").trim().split(/\r?\n/);
  const rows = lines(path).slice(4).map((row) => [...row].map((tile) => +!".GS".includes(tile)));
  const queries = lines(`${path}.scen`).slice(1).map((line): Query => {
    const [width, , x0, y0, x1, y1, length] = line.split(/\s+/).slice(2).map(Number);
    return [y0! * width! + x0!, y1! * width! + x1!, length];
  });
  return { maze: mazeOfRows(rows), rows, queries };
}

/** Some of a list, evenly spread. */
export function sample<T>(all: T[], count: number): T[] {
  return Array.from({ length: count }, (_, index) => all[Math.floor(index * all.length / count)]!);
}

/** The made maps or, if MOVING_AI names a folder, each `.map` in it that has a `.map.scen`. */
export function mapNames(): string[] {
  const folder = process.env.MOVING_AI;
  if (folder === undefined) return Object.keys(MADE);
  return readdirSync(folder).filter((file) => file.endsWith(".map.scen")).sort()
    .map((file) => join(folder, file.slice(0, -".scen".length)));
}

export function loadMap(name: string): GameMap {
  return name in MADE ? madeMap(name) : movingAiMap(name);
}
