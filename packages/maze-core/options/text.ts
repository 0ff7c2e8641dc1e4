// Options as the text of flags, attributes and links.

import type { Point } from "../board/coordinate.ts";
import { refuse } from "../checks/values.ts";
import type { Kind, Option } from "./option.ts";
import { type OptionName, OPTIONS, type Options } from "./table.ts";
import { checkedValue } from "./values.ts";

/** The places in a text such as `3,4`, `(0, 0):(3, 4)` or, with a floor, `3,4,1`, if that is all. */
export function readPlaces(text: string): Point[] | undefined {
  const parts = text.split(/[:;]/).filter((part) => part.trim() !== "");
  const places = parts.map((part) => {
    const [, x, y, floor] = /^\s*\(?(-?\d+)[\s,]+(-?\d+)[\s,]+(-?\d+)\)?\s*$/.exec(part) ?? [];
    return floor
      ? [{ x: Number(x), y: Number(y), floor: Number(floor) }]
      : readPairsOfNumbers(part);
  });
  return places.length > 0 && places.every(Boolean) ? places.flat() as Point[] : undefined;
}

function readPairsOfNumbers(text: string): Point[] | undefined {
  // PowerShell turns a comma into a space.
  const pattern = /\(?(-?\d+)(?:\s*,\s*|\s+)(-?\d+)\)?/g;
  const places = [...text.matchAll(pattern)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
  return places.length > 0 && !/[^\s,]/.test(text.replace(pattern, "")) ? places : undefined;
}

/** The `key=value` pairs in a text, between commas or spaces, if that is all it holds. */
export function readPairs(text: string): Record<string, string> | undefined {
  const tight = text.trim().replace(/\s*([=:])\s*/g, "$1");
  const pairs = tight.split(/[,\s]+(?![^(]*\))/).map((pair) => pair.split(/[=:]/));
  return pairs.every((pair) => pair.length === 2) ? Object.fromEntries(pairs) : undefined;
}

/** What is not a number stays text, for the check to show as it was typed. */
function readNumber(text: string): number | string {
  return text.trim() !== "" && Number.isFinite(+text) ? +text : text;
}

/** Pairs such as `newest=3,random=1`, or a weight for each word in turn, such as `3,0,1`. */
function readWeights(text: string, { words = [] }: Option): unknown {
  const weights = text.split(",");
  const pairs = weights.length === words.length && !/[=:]/.test(text)
    ? Object.fromEntries(words.map((word, index) => [word, weights[index]!]))
    : readPairs(text);
  return pairs && Object.fromEntries(
    Object.entries(pairs).map(([word, weight]) => [word, readNumber(weight)]),
  );
}

/** A count, and then perhaps the shortest and the longest side: `4` or `4,2,5`. */
function readRooms(text: string): unknown {
  const parts = text.split(",").map((part) => part.trim() === "" ? undefined : readNumber(part));
  const [count, min, max] = parts;
  return parts.length <= 3 ? { count, min, max } : undefined;
}

/** Two coordinates, such as `0,0:3,4`, or two cells, such as `3,40`. */
function readEnds(text: string): unknown {
  return /^\d+,\d+$/.test(text) ? text.split(",").map(Number) : readPlaces(text);
}

const SWITCHES = new Map([["on", true], ["true", true], ["off", false], ["false", false]]);

/** How each kind is read from trimmed text, with `undefined` for what cannot be read. */
const READERS: Record<Exclude<Kind, "costs" | "text">, (text: string, option: Option) => unknown> =
  {
    whole: readNumber,
    share: readNumber,
    word: (text) => text,
    switch: (text) => SWITCHES.get(text.toLowerCase()),
    // An attribute has its rows between spaces or slashes as readily as on lines of their own.
    mask: (text) => text.split(/[\s/]+/).join("\n"),
    cells: (text) => text.split(",").map(readNumber),
    places: readEnds,
    weights: readWeights,
    rooms: readRooms,
  };

/** The value that some text gives an option, checked. */
export function readOption<Name extends OptionName>(name: Name, typed: string): Options[Name] {
  const option = OPTIONS[name];
  const { kind, words } = option;
  if (kind === "text") return typed as Options[Name];
  if (kind === "costs") return refuse(name, typed, "given as numbers, not as text");
  const text = typed.trim();
  const word = words?.find((each) => each === text.toLowerCase());
  const value = text === "" ? undefined : word ?? READERS[kind](text, option);
  if (value === undefined && kind === "switch") refuse(name, typed, "on or off");
  return checkedValue(name, value ?? typed);
}
