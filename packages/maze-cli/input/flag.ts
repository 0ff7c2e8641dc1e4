// The kinds of flag. Each turns its text into a typed value, for the command line and for plans alike.

import type { Point } from "@clew/maze-core";
import {
  oneOf,
  type OptionName,
  type Options,
  readOption,
  readPairs,
  readPlaces,
  refuse,
  wholeNumber,
} from "@clew/maze-core/internal";
import { parseLength } from "@clew/maze-formats/internal";

/** A flag. Its key in a table is its name in camel case, which is the library's name where there is one. */
export interface Flag<Value> {
  /** What its text is called in the help. A flag with none is a switch. */
  readonly placeholder?: string;
  /** A flag with no help has only its `--no-` form. */
  readonly help?: string;
  /** `previous` is the value so far, if the flag is repeated. */
  parse(text: string, key: string, previous?: Value): Value;
  /** Its `--no-` form, if it has one. */
  readonly negated?: { readonly help: string; readonly value: Value };
  /** Whether the next word is more of its text. PowerShell turns the commas in a list into spaces. */
  continues?(text: string, word: string): boolean;
  /** Whether its text is the path of a file. */
  isPath?(text: string): boolean;
}

export type Flags = Readonly<Record<string, Flag<unknown>>>;

/** The values of the flags that were given. */
export type Values<Table> = {
  [Key in keyof Table]?: Table[Key] extends Flag<infer Value> ? Value : never;
};

/** One way to write a flag, such as `caption` or `no-caption`. */
export interface FlagForm {
  readonly name: string;
  readonly key: string;
  readonly help: string;
  readonly flag: Flag<unknown>;
}

/** `cell-size` for `cellSize`. */
export function toFlagName(key: string): string {
  return key.replace(/[A-Z]/g, "-$&").toLowerCase();
}

/** Every way to write the flags of a table. */
export function listFlagForms(flags: Flags): FlagForm[] {
  return Object.entries(flags).flatMap(([key, flag]) => {
    const [name, { help, negated }] = [toFlagName(key), flag];
    return [
      ...help ? [{ name, key, help, flag }] : [],
      ...negated
        ? [{ name: `no-${name}`, key, help: negated.help, flag: { parse: () => negated.value } }]
        : [],
    ];
  });
}

export function toggle(help: string): Flag<true> {
  return { help, parse: () => true };
}

/** A flag such as `--no-arrows`, which turns off what is on by default. */
export function negation(help: string): Flag<false> {
  return { parse: () => false, negated: { help, value: false } };
}

export function text(placeholder: string, help: string): Flag<string> {
  return { placeholder, help, parse: (text) => text };
}

/** A text that is taken whole, spaces and all. Repeating the flag adds another. */
export function repeatable(placeholder: string, help: string): Flag<string[]> {
  return { placeholder, help, parse: (text, _key, previous = []) => [...previous, text] };
}

export function path(placeholder: string, help: string): Flag<string> {
  return { ...text(placeholder, help), isPath: (text) => text !== "-" };
}

/** A file to write. Deno opens /dev/stdout only for a program that has every permission. */
export function outputPath(placeholder: string, help: string): Flag<string> {
  return {
    ...path(placeholder, help),
    parse: (text) => /^\/dev\/(stdout|fd\/1)$/.test(text) ? "-" : text,
  };
}

export function word<Word extends string>(
  placeholder: string,
  help: string,
  words: readonly Word[],
): Flag<Word> {
  return { placeholder, help, parse: (text, key) => oneOf(key, text.trim().toLowerCase(), words) };
}

/** A flag whose text must match a pattern, which `wanted` describes. */
export function pattern<Value>(
  placeholder: string,
  help: string,
  [syntax, wanted]: [RegExp, string],
  convert: (...groups: (string | undefined)[]) => Value,
): Flag<Value> {
  const parse = (text: string, key: string): Value =>
    convert(...syntax.exec(text.trim())?.slice(1) ?? refuse(key, text, wanted));
  return { placeholder, help, parse };
}

export function whole(help: string, min = 0, max = 2 ** 48): Flag<number> {
  const digits = pattern("N", help, [/^(\d+)$/, "a whole number"], Number);
  return { ...digits, parse: (text, key) => wholeNumber(key, digits.parse(text, key), min, max) };
}

export function decimal(placeholder: string, help: string): Flag<number> {
  return pattern(placeholder, help, [/^(\d+\.?\d*|\.\d+)$/, "a number such as 0.5"], Number);
}

/** A number in the default unit of what is being written, or a text with its own unit. */
export function length(placeholder: string, help: string): Flag<number | string> {
  const parse = (text: string, key: string): number | string => {
    const [amount, unit] = parseLength(text) ??
      refuse(key, text, "a number, or a length such as 5mm, 0.2in or 14pt");
    return unit ? `${amount}${unit}` : amount;
  };
  return { placeholder, help, parse };
}

/** A flag for an option in the library's table. */
export function option<Name extends OptionName>(
  name: Name,
  placeholder: string,
  help: string,
): Flag<NonNullable<Options[Name]>> {
  return { placeholder, help, parse: (text) => readOption(name, text)! };
}

/** Whether a word is one more `key=value` pair. */
export function isPair(_text: string, word: string): boolean {
  return /^[a-z][\w-]*=/.test(word);
}

export function pairs(help: string): Flag<Record<string, string>> {
  const parse = (text: string, key: string): Record<string, string> =>
    readPairs(text) ?? refuse(key, text, "pairs such as a=1,b=2");
  return { placeholder: "LIST", help, parse, continues: isPair };
}

/** Words between commas or spaces. Repeating the flag adds to them. */
export function list<Word>(
  help: string,
  isWord: RegExp,
  parseWord: (word: string, key: string) => Word,
): Flag<Word[]> {
  return {
    placeholder: "LIST",
    help,
    parse(text, key, previous = []): Word[] {
      const words = text.split(/[\s,]+/).filter(Boolean);
      if (words.length === 0) refuse(key, text, "a list with at least one name");
      return [...previous, ...words.map((word) => parseWord(word, key))];
    },
    continues: (_text, word) => isWord.test(word),
  };
}

/** Whether a text of places may go on: its last has only an x or, if its commas are gone, no floor. */
function lacksANumber(places: string): boolean {
  const last = places.split(/[:;]/).at(-1)!;
  const count = last.match(/\d+/g)?.length ?? 0;
  return last.includes(",") ? count % 2 === 1 && count !== 3 : count % 2 === 1 || count === 2;
}

/** Places such as `3,4`, `(0, 0):(3, 4)` or, with a floor, `3,4,1`. Repeating the flag adds to them. */
export function places(help: string, wanted = "X,Y"): Flag<Point[]> {
  return {
    placeholder: "X,Y",
    help,
    parse: (
      text,
      key,
      previous = [],
    ) => [...previous, ...readPlaces(text) ?? refuse(key, text, wanted)],
    continues: (text, word) => lacksANumber(text) && /^\d+([:;]\d+)?$/.test(word),
  };
}
