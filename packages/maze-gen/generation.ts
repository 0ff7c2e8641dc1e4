import { type GeneratorName, type GeneratorOptions, Maze } from "@clew/maze-core";
import {
  algorithmsIn,
  checkOptions,
  engineOf,
  findByName,
  layoutOf,
  namesIn,
  type OptionTypes,
  readFile,
  replay,
  savedAlgorithm,
  SOLVE_OPTIONS,
  unseal,
} from "@clew/maze-core/internal";
import { restoreOptions } from "./board/start.ts";
import { generators } from "./generators.ts";
import { GENERATOR_OPTIONS, GeneratorRun, type MazeGenerator } from "./run/generator_run.ts";

/** Options for generating a maze, including the algorithm. */
export interface GenerateOptions extends GeneratorOptions {
  /** A generator, or the name of one of Clew's. The default is `"dfs"`. */
  algorithm?: GeneratorName | MazeGenerator;
}

/** What `generate` takes. */
export const GENERATE_OPTIONS: OptionTypes<GenerateOptions> = {
  algorithm: "checked later",
  ...GENERATOR_OPTIONS,
};

const OPTIONS_ELSEWHERE = {
  solve: [...namesIn(SOLVE_OPTIONS), "from", "to", "maxSteps"],
  seedFor: ["boards", "onProgress"],
  widen: ["corridor", "wall"],
  "new Maze": ["walls"],
};

/** Makes a finished maze like an edited copy of it. */
function restoreEdits(maze: Maze, edited: Maze): void {
  const layout = layoutOf(maze);
  const { cells, entrance, exit, shape } = layoutOf(edited);
  if (JSON.stringify(shape.options) !== JSON.stringify(layout.shape.options)) {
    throw new RangeError("its edited maze has another board");
  }
  layout.beforeEdit!();
  layout.cells.set(cells);
  Object.assign(layout, { entrance, exit });
}

/** How to load a saved generation. */
export interface LoadGenerationOptions {
  /** Generators of your own that the save may name. */
  algorithms?: readonly MazeGenerator[];
}

/**
 * A {@linkcode GeneratorRun} that you can start by the name of an algorithm, or load from a save. A
 * bundle that uses this class includes every generator.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Generation } from "@clew/maze-gen";
 *
 * const generation = new Generation({ algorithm: "prim", width: 9, height: 9 });
 * generation.advance(40);
 * const later = Generation.fromJSON(JSON.stringify(generation));
 * assert.equal(`${later.run()}`, `${generation.run()}`);
 * ```
 */
export class Generation extends GeneratorRun {
  /** Starts a run. No step is taken until one is asked for. */
  constructor(options: GenerateOptions) {
    checkOptions("generate", options, GENERATE_OPTIONS, OPTIONS_ELSEWHERE);
    const { algorithm = "dfs", ...rest } = options;
    const isNamed = typeof algorithm !== "function";
    super(isNamed ? findByName("generator", algorithm, generators) : algorithm, rest);
  }

  /**
   * Restores a run from what `toJSON` gave, or from its JSON text or bytes.
   *
   * @throws {SaveError} If the data is damaged, is another kind of save, or is from a newer Clew.
   */
  static fromJSON(json: unknown, options: LoadGenerationOptions = {}): Generation {
    const algorithms = algorithmsIn(options);
    return unseal("clew-generation", json, (saved) => {
      const algorithm = savedAlgorithm(saved, [...algorithms, ...generators]);
      const generation = new Generation({ ...restoreOptions(saved), algorithm });
      replay(engineOf(generation), saved);
      if (saved.edited) {
        restoreEdits(generation.maze, Maze.fromJSON(saved.edited));
      }
      return generation;
    });
  }

  /** Returns a new run that builds the same maze, starting from the beginning. */
  override restarted(): Generation {
    return new Generation({ ...this.startingOptions(), algorithm: this.algorithm });
  }

  /** Restores a run from the file that `save` wrote. */
  static async load(path: string, options?: LoadGenerationOptions): Promise<Generation> {
    return Generation.fromJSON(await readFile(path), options);
  }
}

/**
 * Generates a maze at full speed.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { generate } from "@clew/maze-gen";
 *
 * const maze = generate({ algorithm: "wilson", shape: "hex", width: 12, height: 8, seed: 7 });
 * assert.equal(maze.cellCount, 96);
 * ```
 */
export function generate(options: GenerateOptions): Maze {
  return new Generation(options).run();
}
