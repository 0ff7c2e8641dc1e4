import {
  GENERATOR_NAMES,
  type GeneratorName,
  SOLVER_NAMES,
  type SolverName,
} from "../run/algorithm_names.generated.ts";
import { show } from "../checks/values.ts";
import { decodeUtf8, type FileContents, forEachLine } from "./decode.ts";
import { ConfigError } from "../checks/errors.ts";
import { alternativesTo, normalName } from "../checks/names.ts";

/** The settings in a config file. */
export interface Config {
  /** The side of the square board in pixels, from 100 to 900. */
  readonly windowSize: number;
  /** The side of a cell in pixels, from 10 to 20. It divides `windowSize`. */
  readonly cellSize: number;
  /** The number of columns. */
  readonly width: number;
  /** The number of rows, which equals the number of columns. */
  readonly height: number;
  /** The generator's name. */
  readonly generator: GeneratorName;
  /** The solver's name. */
  readonly solver: SolverName;
}

interface Entry {
  readonly value: string;
  readonly line: number;
}

const EXPECTED =
  "a config has four values, one on each line: window size, cell size, generator, solver";

/** The first values of a config, one more than it should have, without comments. */
function configEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  forEachLine(text, (content, line) => {
    const value = entries.length < 5 ? content.split("#", 1)[0]!.trim() : "";
    if (value !== "") entries.push({ value, line });
  });
  return entries;
}

function size(name: string, { value, line }: Entry, min: number, max: number): number {
  const number = /^\d+$/.test(value) ? Number(value) : NaN;
  if (number >= min && number <= max) return number;
  throw new ConfigError(
    `${name} ${show(value)} must be a whole number from ${min} to ${max}`,
    line,
  );
}

function algorithm<T extends string>(kind: string, { value, line }: Entry, known: readonly T[]): T {
  const name = normalName(value) as T;
  if (known.includes(name)) return name;
  throw new ConfigError(`unknown ${kind} ${alternativesTo(value, known)}`, line);
}

function checkDivides(cellSize: number, windowSize: number, line: number): void {
  if (windowSize % cellSize === 0) return;
  const fitting = Array.from({ length: 11 }, (_, i) => 10 + i).filter((n) => windowSize % n === 0);
  const nearby = Math.max(Math.floor(windowSize / cellSize), Math.ceil(100 / cellSize)) * cellSize;
  const advice = fitting.length > 0
    ? `use ${fitting.join(", ")}`
    : `none from 10 to 20 does, so try a window of ${nearby}`;
  const fault = `cell size ${cellSize} does not divide the window size ${windowSize}`;
  throw new ConfigError(`${fault}; ${advice}`, line);
}

/**
 * Parses a config file, which has four lines: window size, cell size, generator and solver. Letter
 * case, spacing, blank lines, `#` comments and line endings are ignored. Bytes must be UTF-8.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseConfig } from "@clew/maze-core";
 *
 * const config = parseConfig("900\n10\nKruskal  # the generator\nA*");
 * assert.deepEqual([config.width, config.generator, config.solver], [90, "kruskal", "astar"]);
 * ```
 *
 * @throws {ConfigError} Naming the line, the value and what is allowed.
 */
export function parseConfig(contents: FileContents): Config {
  const entries = configEntries(decodeUtf8(contents, (fault) => new ConfigError(fault)));
  const entry = (index: number, name: string, allowed: string): Entry => {
    if (entries[index]) return entries[index];
    const line = (entries.at(-1)?.line ?? 0) + 1;
    throw new ConfigError(`the ${name} (${allowed}) is missing; ${EXPECTED}`, line);
  };
  const windowSize = size("window size", entry(0, "window size", "100 to 900"), 100, 900);
  const cellSize = size("cell size", entry(1, "cell size", "10 to 20"), 10, 20);
  checkDivides(cellSize, windowSize, entries[1]!.line);
  const [generators, solvers] = [GENERATOR_NAMES.join(", "), SOLVER_NAMES.join(", ")];
  const generator = algorithm("generator", entry(2, "generator", generators), GENERATOR_NAMES);
  const solver = algorithm("solver", entry(3, "solver", solvers), SOLVER_NAMES);
  if (entries[4]) {
    throw new ConfigError(
      `${show(entries[4].value)} is a fifth value; ${EXPECTED}`,
      entries[4].line,
    );
  }
  const side = windowSize / cellSize;
  return { windowSize, cellSize, width: side, height: side, generator, solver };
}
