// The boards that an algorithm is tried on: squares before other shapes, and the smallest first.

import { Maze, type ShapeName } from "@clew/maze-core";
import { isRound } from "@clew/maze-core/internal";
import { generate, type GeneratorOptions } from "@clew/maze-gen";

const SIZES = [[2, 1], [2, 2], [3, 2], [3, 3], [4, 3], [4, 4], [5, 4], [6, 6], [9, 7], [12, 12], [
  16,
  16,
]] as const;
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

/** A board to generate on, and the flags of `clew generate` that give it. */
export interface Blank {
  readonly options: GeneratorOptions;
  readonly flags: string;
}

export function blanks(shapes: readonly ShapeName[]): Blank[] {
  return shapes.flatMap((shape) =>
    SIZES.flatMap(([width, height]) =>
      SEEDS.map((seed) => {
        const rings = Math.ceil(width / 2);
        const size = isRound(shape) ? `${rings}` : `${width}x${height}`;
        return {
          options: { shape, width, height, rings, seed },
          flags: `--shape ${shape} --size ${size} --seed ${seed}`,
        };
      })
    )
  );
}

/** A maze to solve, and a command that prints it. */
export interface Puzzle {
  readonly maze: Maze;
  readonly source: string;
}

export function puzzles(shapes: readonly ShapeName[]): Puzzle[] {
  const generated = blanks(shapes).flatMap(({ options, flags }) =>
    [0, 1].map((braid) => ({
      maze: generate({ ...options, algorithm: "kruskal", braid }),
      source: `clew generate --algorithm kruskal ${flags}${
        braid ? " --braid 1" : ""
      } --format json`,
    }))
  );
  const drawn = DRAWN.map((text) => ({
    maze: Maze.parse(text),
    source: `printf '${text.replaceAll("\n", "\\n")}\\n'`,
  }));
  const rank = ({ maze: { shape } }: Puzzle): number =>
    shape.cellCount + (shape.isSquareGrid ? 0 : 1e6);
  return [...generated, ...drawn].filter(({ maze }) => shapes.includes(maze.shape.name)).sort((
    a,
    b,
  ) => rank(a) - rank(b));
}
