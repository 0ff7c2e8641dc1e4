import * as fc from "fast-check";
import { Maze, type ShapeName, type ShapeOptions, SHAPES } from "@clew/maze-core";
import { generate, type GeneratorOptions } from "@clew/maze-gen";
import { BOARD_OPTIONS, pickOptions } from "@clew/maze-core/internal";

/** Checks a property on the same cases every time. */
export function holds<T>(
  cases: fc.Arbitrary<T>,
  check: (value: T) => void,
  numRuns = 40,
): Promise<void> {
  return fc.assert(fc.property(cases, (value) => void check(value)), { seed: 1, numRuns });
}

/** The size of a board of any shape. A polar board has only rings. */
export function sized(
  shape: ShapeName,
  width: number,
  height: number,
  rings = height,
): ShapeOptions {
  return shape === "polar" ? { shape, rings } : { shape, width, height };
}

/** Connected on every shape with rows, at any whole scale, and with a hole. */
export const RING_MASK = "##......##\n#........#\n....##....\n....##....\n#........#\n##......##\n";

/** What a square board may have besides its size. */
export const TWISTS: readonly GeneratorOptions[] = [
  { wrap: "x" },
  { wrap: "y" },
  { wrap: "both" },
  { weave: 1 },
  { weave: 0.6 },
  { weave: 1, wrap: "both" },
];

const FLOORS: readonly GeneratorOptions[] = [{ floors: 2 }, { floors: 3, stairs: 4 }];

/** Options for a small board that an algorithm can work on. With every shape come wraps, weaves and floors. */
export function boards(
  shapes: readonly ShapeName[],
  masks = true,
): fc.Arbitrary<GeneratorOptions> {
  return fc.record({
    shape: fc.constantFrom(...shapes),
    twist: shapes.length < SHAPES.length
      ? fc.constant(undefined)
      : fc.option(fc.constantFrom(...TWISTS, ...FLOORS), { freq: 2, nil: undefined }),
    width: fc.integer({ min: 1, max: 12 }),
    height: fc.integer({ min: 1, max: 9 }),
    seed: fc.nat(),
    ends: fc.constantFrom(...["opposite", "corners", "farthest", "center"] as const),
    masked: fc.constantFrom(false, false, masks),
  }).map(({ masked, twist, ...plain }) => {
    const options: GeneratorOptions & typeof plain = twist
      ? { ...twist, ...plain, shape: "square", width: plain.width + 2, height: plain.height + 2 }
      : plain;
    if (options.shape === "polar") {
      return { ...options, width: undefined, height: Math.min(options.height, 7) };
    }
    if (masked) return { ...options, width: 20, height: 12, mask: RING_MASK };
    return options.shape === "triangle" ? { ...options, width: options.width + 1 } : options;
  });
}

/** Perfect mazes. */
export function perfectMazes(shapes: readonly ShapeName[]): fc.Arbitrary<Maze> {
  return boards(shapes).map((options) => generate({ ...options, algorithm: "kruskal" }));
}

/** Mazes with loops, rooms, solid cells, separate regions, and ends anywhere. */
export function roughMazes(shapes: readonly ShapeName[]): fc.Arbitrary<Maze> {
  const edits = fc.array(fc.nat(), { minLength: 2, maxLength: 40, size: "max" });
  return fc.tuple(boards(shapes), fc.boolean(), edits).map(([options, tiles, picks]) => {
    const maze = tiles
      ? new Maze({ ...pickOptions<ShapeOptions>(BOARD_OPTIONS, options), walls: "tiles" })
      : generate({ ...options, braid: 1 });
    picks.forEach((pick, index) => {
      const cell = pick % maze.cellCount;
      if (maze.isSolid(cell)) return;
      const [next] = maze.neighbours(cell);
      if (index === 0) maze.setEntrance(cell);
      else if (index === 1) maze.setExit(cell);
      else if (!tiles && next !== undefined) maze.closeWall(cell, next);
      else if (cell !== maze.entrance.cell && cell !== maze.exit.cell) maze.setSolid(cell, true);
    });
    return maze;
  });
}
