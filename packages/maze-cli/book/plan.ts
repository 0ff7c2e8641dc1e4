// A book's plan: typed options for the whole book and for each section, which remember their lines.

import { dirname, isAbsolute, join } from "node:path";
import { ClewError, OptionError } from "@clew/maze-core";
import { phrase, show, suggestion } from "@clew/maze-core/internal";
import { type FlagForm, listFlagForms, toFlagName } from "../input/flag.ts";
import { toFlagKey } from "../input/naming.ts";
import type { Io } from "../io.ts";
import { BOOK_FLAGS, type BookArgs, SECTION_FLAGS, SECTION_TEXTS } from "./flags.ts";
import type { Block, Entry } from "./plan_file.ts";

type Key = keyof BookArgs;

const TOP_KEYS = listFlagForms(BOOK_FLAGS);
const SECTION_KEYS = listFlagForms({ ...SECTION_FLAGS, ...SECTION_TEXTS });

/** The options that each option takes the place of, where it is given nearer to a section. */
const RIVALS: Partial<Record<Key, Key[]>> = {
  mask: ["maskText", "reveal", "revealText", "maskFont"],
  maskText: ["mask", "reveal", "revealText", "invertMask"],
  reveal: ["mask", "maskText", "revealText", "maskFont", "ends"],
  revealText: ["mask", "maskText", "reveal", "invertMask", "ends"],
};

/** The option that has no use without each option, and so is turned off with it. */
const DEPENDENTS: Partial<Record<Key, Key>> = {
  algorithm: "pick",
  floors: "stairs",
  mask: "invertMask",
  maskText: "maskFont",
  reveal: "invertMask",
  revealText: "maskFont",
  rooms: "roomSize",
};

/** The options that are given in one place. A value from the command line has no line. */
type Layer = Map<Key, { readonly value: unknown; readonly line?: number }>;

/** The whole book, or one of its sections. */
export class Part {
  readonly args: BookArgs;
  readonly #settings: Layer = new Map();

  /** Later layers take the place of earlier ones. `ownKeys` are those that do not come from the top. */
  constructor(
    layers: Layer[],
    readonly ownKeys: Key[] = [],
    private readonly file = "",
    private readonly line?: number,
  ) {
    for (const layer of layers) {
      for (const [key, { value }] of layer) {
        for (const rival of RIVALS[key] ?? []) this.#settings.delete(rival);
        if (value === undefined && DEPENDENTS[key]) this.#settings.delete(DEPENDENTS[key]);
      }
      for (const [key, setting] of layer) this.#settings.set(key, setting);
    }
    this.args = Object.fromEntries([...this.#settings].map(([key, { value }]) => [key, value]));
  }

  /** An error with the line of the option that it is about, or else the section's own line. */
  locate(error: unknown): unknown {
    const { option = "" } = Object(error);
    const key = /^(width|height|rings)$/.test(option) ? "size" : toFlagKey(option) as Key;
    return addLine(error, this.file, (this.#settings.get(key) ?? { line: this.line }).line);
  }

  /** Does some work with these options, and adds the line to any error. */
  async within<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw this.locate(error);
    }
  }
}

export interface Plan {
  readonly book: Part;
  readonly sections: readonly Part[];
}

function addLine(error: unknown, file: string, line: number | undefined): unknown {
  if (!(error instanceof ClewError) || line === undefined) return error;
  return new ClewError(phrase`${file === "-" ? "The plan" : file}, line ${line}: ${error}`, {
    cause: error,
  });
}

function findFlagForm(name: string, isTop: boolean): FlagForm {
  const [here, elsewhere] = isTop ? [TOP_KEYS, SECTION_KEYS] : [SECTION_KEYS, TOP_KEYS];
  const form = here.find((each) => each.name === name);
  if (form) return form;
  if (name === "sections" && isTop) {
    throw new OptionError("sections must be a list, with a - before each section");
  }
  if (name === "sections" || elsewhere.some((each) => each.name === name)) {
    throw new OptionError(
      `${name} belongs ${isTop ? "in a section" : "at the top, since it is for the whole book"}`,
    );
  }
  const names = [...here, ...elsewhere].map((each) => each.name);
  const hint = suggestion(toFlagName(name).replace(/^-+/, ""), [...names, "sections"]);
  throw new OptionError(
    `Unknown key ${show(name)}${hint || "; the keys are the flags of clew book --help"}`,
  );
}

/** The value of an entry. It is `undefined` if the entry turns off what the top of the plan has. */
function parseValue({ name, key, flag }: FlagForm, text: string, folder: string): unknown {
  if (flag.placeholder === undefined) {
    if (/^(true|yes|on|)$/i.test(text)) return flag.parse("", key);
    if (/^(false|no|off)$/i.test(text)) return undefined;
    throw new OptionError(`Cannot use ${name} ${show(text)}: it must be true or false`);
  }
  if (text === "" && flag.placeholder !== "TEXT") return undefined;
  return flag.parse(flag.isPath?.(text) && !isAbsolute(text) ? join(folder, text) : text, key);
}

/** The plan in a file, under the flags that are given. With no file, the flags are the whole plan. */
export async function loadPlan(file: string | undefined, args: BookArgs, io: Io): Promise<Plan> {
  const commandLine: Layer = new Map(
    Object.entries(args).map(([key, value]) => [key as Key, { value }]),
  );
  if (file === undefined) {
    const only = new Part([commandLine]);
    return { book: only, sections: [only] };
  }
  const { parsePlan } = await import("./plan_file.ts");
  const { top, sections } = parsePlan(await io.read(file), file);

  const addEntry = async (
    layer: Layer,
    { key: name, text, line }: Entry,
    isTop: boolean,
  ): Promise<void> => {
    const form = findFlagForm(name, isTop);
    const [key, value] = [form.key as Key, parseValue(form, text, dirname(file))];
    // Reading a file now reports a missing one at the line that names it.
    const isInput = form.flag.placeholder === "FILE" && !(isTop && commandLine.has(key));
    if (isInput && value && value !== "-") await io.read(value as string);
    if (value !== undefined || !layer.has(key)) layer.set(key, { value, line });
  };
  const parseBlock = async (block: Block): Promise<Layer> => {
    const layer: Layer = new Map();
    for (const entry of block.entries) {
      await addEntry(layer, entry, block === top).catch((error) => {
        throw addLine(error, file, entry.line);
      });
    }
    return layer;
  };

  const shared = [await parseBlock(top), commandLine];
  const book = new Part(shared, [], file);
  const parts: Part[] = [];
  for (const block of sections ?? []) {
    const layer = await parseBlock(block);
    parts.push(new Part([...shared, layer], [...layer.keys()], file, block.line));
  }
  return { book, sections: sections ? parts : [book] };
}
