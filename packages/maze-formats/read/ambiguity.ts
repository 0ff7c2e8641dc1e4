// Files that can be read in more than one way.

import { InvalidMazeError } from "@clew/maze-core";
import {
  coordinateOf,
  type Grid,
  type Layout,
  type Naming,
  Phrase,
  phrase,
  type Wording,
} from "@clew/maze-core/internal";
import type { ReadOptions } from "./options.ts";

/** One way to read an ambiguous file. */
export interface Interpretation {
  /** What is true of the file if this reading is right, such as `0 is the wall`. */
  readonly meaning: string;
  /** The options to add in order to read the file this way. */
  readonly options: ReadOptions;
}

/** Some options as the user of a front end would type them, if it offers them all. */
export function formatOptions(options: object, nameOf?: Naming): string | undefined {
  const parts = Object.entries(options).map(([option, value]) => {
    const text = value?.x === undefined ? JSON.stringify(value) : formatPoint(value);
    if (!nameOf) return `${option}: ${text}`;
    const [name, withValue] = [nameOf(option), nameOf(option, value)];
    return name && withValue === name ? `${name} ${text}` : withValue;
  });
  if (!nameOf) return `{ ${parts.join(", ")} }`;
  return parts.every(Boolean) ? parts.join(" ") : undefined;
}

function formatPoint({ x, y, floor }: Record<string, number>): string {
  return `{ x: ${x}, y: ${y}${floor ? `, floor: ${floor}` : ""} }`;
}

/** A sentence for each reading, with the options to give. */
function advise(readings: readonly Interpretation[]): Phrase {
  return new Phrase((nameOf) =>
    readings.map(({ meaning, options }) => {
      const typed = formatOptions(options, nameOf);
      return typed ? ` If ${meaning}, give ${typed}.` : "";
    }).join("")
  );
}

/** A file can be read in more than one way. `readings` has the options that choose each way. */
export class AmbiguousMazeError extends InvalidMazeError {
  /** The name of the error's class. */
  override name = "AmbiguousMazeError";
  /** The option that chooses between the readings, if there is one. */
  readonly option: keyof ReadOptions | undefined;

  /** Creates an error with a description and the possible readings, the most likely first. */
  constructor(doubt: string | Wording, readonly readings: readonly Interpretation[]) {
    super(phrase`${doubt}.${advise(readings)}`);
    this.option = Object.keys(readings[0]?.options ?? {})[0] as keyof ReadOptions | undefined;
  }
}

/** The state of one attempt to read a file: its options, and what it reports. */
export interface Reading extends Omit<ReadOptions, "onDoubt"> {
  /** The doubts so far. Reading goes on in the likelier way, and the caller decides what to do. */
  readonly doubts: AmbiguousMazeError[];
  /** Gives a cell to stand in for an end that the file does not mark. */
  onNoEnd?(option: "from" | "to", layout: Layout): number;
}

/** A copy of a reading that reports nothing, to try other options with. */
export function createTrial(reading: Reading, changes: ReadOptions = {}): Reading {
  return { ...reading, ...changes, doubts: [], onNoEnd: undefined };
}

/** Notes that the file can be read in several ways, of which the first is being taken. */
export function doubt(
  reading: Reading,
  text: string | Wording,
  readings: readonly Interpretation[],
): void {
  reading.doubts.push(new AmbiguousMazeError(text, readings));
}

/** A cell as a value of `from` or `to`. It has its row too, for a front end that counts from the top. */
export function placeOf(shape: Grid, cell: number): ReadOptions["from"] {
  return { ...coordinateOf(shape, cell), row: shape.rowOf(cell), column: shape.columnOf(cell) };
}

/** A doubt as a sentence for someone who has been given the likelier reading. */
export function describeDoubt({ fault, readings }: AmbiguousMazeError, nameOf?: Naming): string {
  const text = fault.worded(nameOf);
  const taken = readings.length > 1 ? ` It was read as if ${readings[0]!.meaning}.` : "";
  return text[0]!.toUpperCase() + text.slice(1) + taken;
}

/** The result of a reading, or its first doubt as an error unless `onDoubt` takes the doubts. */
export async function settleDoubts<Result>(
  attempt: Promise<Result>,
  doubts: readonly AmbiguousMazeError[],
  onDoubt?: ReadOptions["onDoubt"],
): Promise<Result> {
  const [outcome] = await Promise.allSettled([attempt]);
  // A doubt comes before any later failure, which the wrong reading may have caused.
  if (doubts[0] && !onDoubt) throw doubts[0];
  for (const each of doubts) onDoubt?.(describeDoubt(each));
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}
