// A book's plan: the flags of the whole book and of each section, from a file and the command line.

import { dirname, isAbsolute, join } from "node:path";
import { ClewError, OptionError } from "@clew/maze-core";
import { phrase, show, suggestion } from "@clew/maze-core/internal";
import type { Host } from "../host.ts";
import { isFileOfCode } from "../input/algorithms.ts";
import { Args, flagOf, type Flags } from "../input/args.ts";
import { withoutFields } from "../input/captions.ts";
import { BOOK_FLAGS, SECTION_FLAGS } from "./flags.ts";
import type { Block, Entry } from "./plan_file.ts";

/** The keys of a section that are no flags. */
const WORDS: Flags = { chapter: ["TEXT", ""], text: ["TEXT", ""] };
const KEYS: Flags = { ...BOOK_FLAGS, ...WORDS };

/** The flags that each flag takes the place of, where it is given nearer to a section than they are. */
const RIVALS: Record<string, string[]> = {
  caption: ["no-caption"],
  heading: ["no-heading"],
  mask: ["mask-text", "mask-font"],
  "mask-text": ["mask", "invert-mask"],
};

/** The flag that has no use without each flag, and so goes where that is taken away. */
const DETAILS: Record<string, string> = {
  algorithm: "pick",
  floors: "stairs",
  mask: "invert-mask",
  "mask-text": "mask-font",
  rooms: "room-size",
};

/** The flags of a book or of a section. */
export interface Part {
  readonly args: Args;
  /** The keys that it has itself, and not from the top. */
  readonly own: readonly string[];
  /** Does some work with its flags. A fault in that gets its line in the plan. */
  within<T>(work: () => T | Promise<T>): Promise<T>;
}

export interface Plan {
  readonly book: Part;
  readonly sections: readonly Part[];
}

/** The arguments that stand for each flag, with the entry that they come from, if they do. */
type Layer = Map<string, { readonly words: readonly string[]; readonly entry?: Entry }>;

function keyFault({ key }: Entry, isTop: boolean): string | undefined {
  const known = Object.keys(isTop ? BOOK_FLAGS : { ...SECTION_FLAGS, ...WORDS });
  if (known.includes(key)) return undefined;
  if (key === "sections" && isTop) return "sections is a list, with a - before each section";
  if (Object.hasOwn(KEYS, key) || key === "sections") {
    return `${key} belongs ${
      isTop ? "in a section" : "at the top, since it is for the whole book"
    }`;
  }
  const hint = suggestion(flagOf(key).replace(/^-+/, ""), [...Object.keys(KEYS), "sections"]);
  return `Unknown key ${show(key)}${hint || "; the keys are the flags of clew book --help"}`;
}

/** The arguments that an entry stands for. It has none if it turns off what the top has. */
function wordsOf({ key, text }: Entry, folder: string): string[] {
  const [kind] = KEYS[key]!;
  if (kind === "") {
    if (/^(true|yes|on|)$/i.test(text)) return [`--${key}`];
    if (/^(false|no|off)$/i.test(text)) return [];
    throw new OptionError(`Cannot use ${key} ${show(text)}: it must be true or false`);
  }
  if (text === "" && kind !== "TEXT") return [];
  const isPath = kind.startsWith("FILE") && text !== "-" ||
    key === "algorithm" && isFileOfCode(text);
  return [`--${key}=${isPath && !isAbsolute(text) ? join(folder, text) : text}`];
}

/** Several layers as one, with the later over the earlier. */
function merged(...layers: Layer[]): Layer {
  const all: Layer = new Map();
  for (const layer of layers) {
    for (const [key, { words }] of layer) {
      for (const rival of RIVALS[key] ?? []) all.delete(rival);
      if (words.length === 0 && DETAILS[key]) all.delete(DETAILS[key]);
    }
    for (const [key, value] of layer) all.set(key, value);
  }
  return all;
}

function layerOfFlags(args: Args): Layer {
  const given = Object.entries(BOOK_FLAGS).filter(([key]) => args.has(key));
  return new Map(given.map(([key, [kind]]) => [
    key,
    { words: args.all(key)!.map((text) => kind ? `--${key}=${text}` : `--${key}`) },
  ]));
}

function keyOf({ option }: Partial<OptionError>): string {
  return flagOf(option?.replace(/^--/, "") ?? "");
}

/** Whether an error is about a value that was given on the command line. */
function isOfAFlag(error: Partial<OptionError>, args: Args): boolean {
  const key = keyOf(error);
  return Object.hasOwn(BOOK_FLAGS, key) && !!args.all(key)?.includes(`${error.given}`);
}

/** The entry that an error is about: by its option and its value, or else by either. */
function entryOf(error: ClewError, entries: readonly Entry[]): Entry | undefined {
  const { option, given } = error as Partial<OptionError>;
  const ofOption = entries.filter(({ key }) => key === keyOf(error));
  const hasValue = ({ text }: Entry): boolean =>
    [text, withoutFields(text)].some((each) => each.toLowerCase() === `${given}`.toLowerCase());
  if (!option) return entries.find(hasValue);
  const hasInList = ({ text }: Entry): boolean => text.split(/[\s,=]+/).includes(`${given}`);
  return ofOption.find(hasValue) ?? ofOption.find(hasInList) ?? ofOption[0];
}

/** The plan in a file, under the flags that are given. With no file, the flags are the whole plan. */
export async function planFrom(file: string | undefined, args: Args, host: Host): Promise<Plan> {
  if (file === undefined) {
    const only: Part = { args, own: [], within: async (work) => await work() };
    return { book: only, sections: [only] };
  }
  const { atLine, parsePlan } = await import("./plan_file.ts");
  const { top, sections } = parsePlan(await host.read(file), file);

  const located = async <T>(
    work: () => T | Promise<T>,
    entries: readonly Entry[],
    usual?: number,
  ): Promise<T> => {
    try {
      return await work();
    } catch (error) {
      const line = error instanceof ClewError && !isOfAFlag(error, args) &&
        (entryOf(error, entries)?.line ?? usual);
      throw line ? new ClewError(phrase`${atLine(file, line)}${error}`, { cause: error }) : error;
    }
  };
  const layerOf = async (block: Block): Promise<Layer> => {
    const layer: Layer = new Map();
    for (const entry of block.entries) {
      const checked = async (): Promise<string[]> => {
        const fault = keyFault(entry, block === top);
        if (fault) throw new OptionError(fault);
        const words = wordsOf(entry, dirname(file));
        const isRead = KEYS[entry.key]![0] === "FILE" && !(block === top && args.has(entry.key));
        if (isRead && words[0]) await host.read(new Args(words, KEYS).text(entry.key)!);
        return words;
      };
      layer.set(entry.key, { entry, words: await located(checked, [], entry.line) });
    }
    return layer;
  };
  const partOf = (layer: Layer, own: Layer, line?: number, more: Entry[] = []): Part => {
    const entries = [...[...layer.values()].flatMap(({ entry }) => entry ?? []), ...more];
    return {
      args: new Args([...layer.values()].flatMap(({ words }) => words), KEYS),
      own: [...own.keys()],
      within: (work) => located(work, entries, line),
    };
  };

  const whole = merged(await layerOf(top), layerOfFlags(args));
  const book = partOf(whole, new Map(), undefined, sections?.flatMap(({ entries }) => entries));
  const parts: Part[] = [];
  for (const block of sections ?? []) {
    const own = await layerOf(block);
    parts.push(partOf(merged(whole, own), own, block.line));
  }
  return { book, sections: sections ? parts : [book] };
}
