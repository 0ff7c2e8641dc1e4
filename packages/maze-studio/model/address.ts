// A setup as the fragment of an address, which is never sent to a server.

import { type Endpoint, OptionError } from "@clew/maze-core";
import { isUsed, readOption, show } from "@clew/maze-core/internal";
import { type Edits, NO_EDITS, type Pair } from "./edits.ts";
import { type MaskChoice, MASKS } from "./masks.ts";
import { MAZE_OPTIONS, PLAIN_OPTIONS, type PlainOption, type Settings } from "./settings.ts";
import type { GivenFile, Setup } from "./setup.ts";
import type { Subject } from "./subject.ts";
import { ENDS } from "../editor/handles.ts";
import { formatOption } from "./format_option.ts";

/** The most characters of a link. Browsers take at least twice as many. */
const MAX_LINK = 32_000;

/** The options whose key in a link is not their name. */
const KEYS: Partial<Record<PlainOption, string>> = { maxThreads: "threads" };

/** A key with no text is left out. */
type Fields = Record<string, string | number | undefined>;

export interface Address {
  readonly fragment: string;
  /** Whether it holds all that is on the board, so that it can be shared. */
  readonly isLink: boolean;
}

/** What a link gives, unchecked. */
export interface Linked {
  readonly settings: Partial<Settings>;
  readonly edits: Edits;
  readonly file?: GivenFile;
}

function optionFields(settings: Settings, names: readonly PlainOption[]): Fields {
  // The usual shape and ends are spelt out: a page may have other defaults, and a word other ends.
  const isWritten = (name: PlainOption): boolean =>
    isUsed(name, settings[name]) || typeof settings[name] === "string";
  return Object.fromEntries(
    names.filter(isWritten).map((name) => [KEYS[name] ?? name, formatOption(name, settings[name])]),
  );
}

function maskFields(mask: MaskChoice | undefined, { options }: Subject): Fields {
  if (mask?.kind === "word") {
    const { width, height }: { width?: number; height?: number } = mask.size ?? {};
    return { word: mask.word, "word-width": width, "word-height": height };
  }
  if (mask?.kind !== "picture") return { mask: mask?.kind === "ready" ? mask.name : mask?.text };
  // A picture is too fine for a link, which has the cells that it gave.
  const { width, height, mask: cells = options.reveal } = options;
  return cells ? { width, height, mask: `${cells}`, bridge: "on" } : {};
}

function editFields({ built, erased, filled, dug, entrance, exit, terrain }: Edits): Fields {
  const joined = (lists: readonly (readonly number[])[], sign: string): string =>
    `${lists.map((list) => list.join(sign))}`;
  const spelt = (end?: Endpoint): string | undefined =>
    end && [end.cell, end.gap ?? []].flat().join("-");
  return {
    built: joined(built, "-"),
    erased: joined(erased, "-"),
    filled: `${filled}`,
    dug: `${dug}`,
    entrance: spelt(entrance),
    exit: spelt(exit),
    terrain: joined(terrain, "*"),
  };
}

function formatFragment(fields: Fields): string {
  const pairs = Object.entries(fields).filter(([key, text]) =>
    text !== undefined && (text !== "" || key === "seed")
  );
  return `#${new URLSearchParams(pairs as string[][])}`.replaceAll("%2C", ",");
}

/** The address of a setup. If it cannot hold the maze, it names it, and has only how it is used. */
export function createAddress({ settings, file, edits }: Setup, subject: Subject): Address {
  const { mode, generator, field, solver, rivals, mask, reveal } = settings;
  const ofUse = PLAIN_OPTIONS.filter((name) => name === "seed" || !MAZE_OPTIONS.includes(name));
  const use = { mode, solver, rivals: `${rivals}`, ...optionFields(settings, ofUse) };
  const { board, unplaced } = subject;
  const isWhole = unplaced.every((end) => edits[end]);
  if (!file || isWhole && board.cellCount < 6 * MAX_LINK) {
    const made = { mode, generator, field: field ? "on" : "", solver, rivals: `${rivals}` };
    const shape = { ...maskFields(mask, subject), reveal: reveal ? "on" : "" };
    const maze = file
      ? { file: file.name, ...use, maze: subject.key }
      : { ...made, ...optionFields(settings, PLAIN_OPTIONS), ...shape };
    const fragment = formatFragment({ ...maze, ...editFields(edits) });
    if (fragment.length <= MAX_LINK) return { fragment, isLink: true };
  }
  return {
    fragment: formatFragment({ file: file?.name ?? "a large maze", ...use }),
    isLink: false,
  };
}

/** Takes the edits out of a link's fields. Whether they fit shows once they are made. */
function readEdits(take: (key: string) => string | undefined): Edits {
  const lists = (key: string, sign: string): number[][] =>
    take(key)?.split(",").map((list) => list.split(sign).map((text) => Number(text || NaN))) ?? [];
  const pairs = (key: string, sign: string): Pair[] =>
    lists(key, sign).map(([a = NaN, b = NaN]) => [a, b]);
  const ends = ENDS.flatMap((end) =>
    lists(end, "-").map(([cell, gap = null]) => [end, { cell, gap }])
  );
  return {
    ...NO_EDITS,
    built: pairs("built", "-"),
    erased: pairs("erased", "-"),
    filled: lists("filled", "-").flat(),
    dug: lists("dug", "-").flat(),
    ...Object.fromEntries(ends),
    terrain: pairs("terrain", "*"),
  };
}

function readMask(take: (key: string) => string | undefined): MaskChoice | undefined {
  const [text, word, width, height] = ["mask", "word", "word-width", "word-height"].map(take);
  const size = width
    ? { width: readOption("width", width)! }
    : height
    ? { height: readOption("height", height)! }
    : undefined;
  if (word) return { kind: "word", word, size };
  if (text === undefined) return undefined;
  return Object.hasOwn(MASKS, text) ? { kind: "ready", name: text } : { kind: "typed", text };
}

/** What a fragment asks for. */
export function readFragment(fragment: string): Linked {
  const fields = new Map(new URLSearchParams(fragment.slice(1)));
  const take = (key: string): string | undefined => {
    const text = fields.get(key);
    fields.delete(key);
    return key === "seed" ? text : text || undefined;
  };
  const [name, maze] = ["file", "maze"].map(take);
  if (name && !maze) {
    throw new OptionError(`It showed ${name}, which a link cannot hold. Open that file again.`);
  }
  const options = PLAIN_OPTIONS.map((option) => {
    const text = take(KEYS[option] ?? option);
    // A link may leave an option blank, or have this word for the default pick.
    const isDefault = text === undefined || text === "" && option !== "seed" ||
      option === "pick" && text === "mixed";
    return [option, isDefault ? undefined : readOption(option, text)];
  });
  const given = Object.entries({
    ...Object.fromEntries(["mode", "generator", "solver"].map((key) => [key, take(key)])),
    rivals: take("rivals")?.split(","),
    field: take("field") === "on" || undefined,
    mask: readMask(take),
    reveal: take("reveal") === "on" || undefined,
    ...Object.fromEntries(options),
  });
  const edits = readEdits(take);
  for (const key of fields.keys()) throw new OptionError(`There is no setting ${show(key)}.`);
  return {
    settings: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    edits,
    file: maze ? { name: name ?? "maze", bytes: new TextEncoder().encode(maze) } : undefined,
  };
}
