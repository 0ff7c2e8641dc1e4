// The boards that an algorithm is tried on: first the small ones, squares before other shapes and
// the smallest first, and then the further ones, which are larger or of other kinds.

import { Maze, type ShapeName } from "@clew/maze-core";
import { createShape, isRound } from "@clew/maze-core/internal";
import { generate, type GeneratorOptions } from "@clew/maze-gen";
import { openGround, shutIn, simplerThan, type Tiles, winding } from "./tiles.ts";

type Size = readonly [width: number, height: number];

const SMALL_SIZES: Size[] = [
  [2, 1],
  [2, 2],
  [3, 2],
  [3, 3],
  [4, 3],
  [4, 4],
  [5, 4],
  [6, 6],
  [9, 7],
  [12, 12],
  [16, 16],
];
/** Each has at most four times the cells of the last, so that a slow algorithm shows itself in time. */
const FURTHER_SIZES: Size[] = [
  [3, 7],
  [8, 8],
  [10, 14],
  [20, 18],
  [22, 31],
  [45, 29],
  [44, 54],
  [64, 64],
];
const SEEDS = [1, 2, 3, 4, 5, 6];
/** Tile mazes, with what generated ones lack: rooms, islands, and no route at all. */
const DRAWN = [
  "e#x",
  "e.#x",
  "e.#x\n..##",
  "e..\n...\n..x",
  "e...#\n.#..#\n...#x",
  ".....\n.#e#.\n.###.\n..x..",
  "e......\n.......\n..#x#..\n..###..\n.......",
];

/** Something to try an algorithm on. */
export interface Board {
  readonly cellCount: number;
  /** Boards like it but simpler, the boldest cut first, to which a fault on it may shrink. */
  simpler?(): Iterable<this>;
}

/** A board to generate on, and the flags of `clew generate` that give it. */
export interface Blank extends Board {
  readonly options: GeneratorOptions;
  readonly flags: string;
}

/** A maze to solve, and a command that prints it. */
export interface Puzzle extends Board {
  readonly maze: Maze;
  readonly source: string;
}

function createBlank(shape: ShapeName, [width, height]: Size, seed: number): Blank {
  const rings = Math.ceil(width / 2);
  const options = isRound(shape) ? { shape, rings, seed } : { shape, width, height, seed };
  const size = isRound(shape) ? `${rings}` : `${width}x${height}`;
  return {
    options,
    flags: `--shape ${shape} --size ${size} --seed ${seed}`,
    cellCount: createShape(options).cellCount,
  };
}

/** A board that `make` gives for a size and a seed, and that shrinks to those of smaller sizes. */
function shrinking<B extends Board>(
  make: (size: Size, seed: number) => B,
  size: Size,
  seed = 1,
): B {
  const board = make(size, seed);
  const [width, height] = size;
  function* simpler(): Generator<B> {
    for (const share of [1 / 2, 3 / 4, 0.99]) {
      const narrower: Size = [Math.max(2, Math.floor(share * width)), height];
      const lower: Size = [width, Math.max(1, Math.floor(share * height))];
      for (const less of [narrower, lower]) {
        for (const seed of SEEDS) {
          const other = shrinking(make, less, seed);
          if (other.cellCount >= board.cellCount) break;
          yield other;
        }
      }
    }
  }
  return { ...board, simpler };
}

export function smallBlanks(shapes: readonly ShapeName[]): Blank[] {
  return shapes.flatMap((shape) =>
    SMALL_SIZES.flatMap((size) => SEEDS.map((seed) => createBlank(shape, size, seed)))
  );
}

export function furtherBlanks(shapes: readonly ShapeName[]): Blank[] {
  return FURTHER_SIZES.flatMap((size) =>
    shapes.map((shape) => shrinking((size, seed) => createBlank(shape, size, seed), size))
  );
}

/** A way to generate a puzzle, as the values of flags. */
interface Recipe {
  readonly algorithm: "kruskal" | "dfs";
  readonly braid?: number;
  readonly ends?: "farthest" | "random";
}

const PERFECT: Recipe = { algorithm: "kruskal" };
const LOOPED: Recipe = { algorithm: "kruskal", braid: 1 };
const LONG: Recipe = { algorithm: "dfs", ends: "farthest" };
const FURTHER_RECIPES: Recipe[] = [
  LONG,
  { ...LONG, braid: 0.03 },
  { ...LONG, braid: 0.15 },
  { ...LOOPED, ends: "random" },
];

function generated({ options, flags, cellCount }: Blank, recipe: Recipe): Puzzle {
  const { algorithm, ...others } = recipe;
  const more = Object.entries(others).map(([flag, value]) => ` --${flag} ${value}`).join("");
  return {
    cellCount,
    maze: generate({ ...options, ...recipe }),
    source: `clew generate --algorithm ${algorithm} ${flags}${more} --format json`,
  };
}

function drawn(text: string): Puzzle {
  const maze = Maze.parse(text);
  return { cellCount: maze.cellCount, maze, source: `printf '${text.replaceAll("\n", "\\n")}\\n'` };
}

function tiled(tiles: Tiles): Puzzle {
  return {
    ...drawn(tiles.map((row) => row.join("")).join("\n")),
    *simpler(): Generator<Puzzle> {
      for (const other of simplerThan(tiles)) yield tiled(other);
    },
  };
}

export function smallPuzzles(shapes: readonly ShapeName[]): Puzzle[] {
  const rank = ({ maze: { shape } }: Puzzle): number =>
    shape.cellCount + (shape.isSquareGrid ? 0 : 1e6);
  return [
    ...smallBlanks(shapes).flatMap((blank) => [PERFECT, LOOPED].map((as) => generated(blank, as))),
    ...shapes.includes("square") ? DRAWN.map(drawn) : [],
  ].sort((a, b) => rank(a) - rank(b));
}

/** At each size: long routes and many loops on each shape, and on tiles open ground as well. */
export function furtherPuzzles(shapes: readonly ShapeName[]): Puzzle[] {
  return FURTHER_SIZES.flatMap((size) => {
    const [width, height] = size;
    const grounds = SEEDS.map((seed) => openGround(width, height, seed));
    const tiles = [...grounds, shutIn(grounds[0]!), winding(width, height)];
    return [
      ...shapes.includes("square") ? tiles.map(tiled) : [],
      ...shapes.flatMap((shape) =>
        FURTHER_RECIPES.map((recipe) =>
          shrinking((size, seed) => generated(createBlank(shape, size, seed), recipe), size)
        )
      ),
    ];
  });
}
