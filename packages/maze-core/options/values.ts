// Whether a value is one that its option takes, whatever the other options are.

import { listed, oneOf, refuse, wholeNumber } from "../checks/values.ts";
import type { RoomOptions } from "./generation.ts";
import type { Kind, Option } from "./option.ts";
import { type OptionName, OPTIONS, type Options } from "./table.ts";
import { checkOptions } from "../checks/options.ts";

/** Returns a value as plain data that shares nothing with the caller's, or refuses it. */
type Check = (name: string, value: unknown, option: Option) => unknown;

/** What may be given: an option's words, and then something else. */
function wordsOr({ words = [] }: Option, other: string): string {
  return listed([...words, other], "or");
}

function checkRooms(name: string, value: unknown): Required<RoomOptions> {
  if (!value || typeof value !== "object") refuse(name, value, "an object such as { count: 6 }");
  const rooms = value as RoomOptions;
  checkOptions(name, rooms, { count: "checked later", min: "checked later", max: "checked later" });
  const min = wholeNumber(`${name}.min`, rooms.min ?? (rooms.max === 2 ? 2 : 3), 2);
  const max = wholeNumber(`${name}.max`, rooms.max ?? Math.max(min, 7), min);
  return { count: wholeNumber(`${name}.count`, rooms.count, 0), min, max };
}

function checkWeights(name: string, value: unknown, { words = [] }: Option): object {
  if (!value || typeof value !== "object") refuse(name, value, listed(words, "or"));
  for (const [word, weight = 0] of Object.entries(value)) {
    oneOf(name, word, words);
    if (!(Number.isFinite(weight) && weight >= 0)) {
      refuse(name, weight, `0 or more, as the weight of ${word}`);
    }
  }
  return Object.values(value).some(Boolean)
    ? { ...value }
    : refuse(name, value, "some weight above 0");
}

const CHECKS: Record<Kind, Check> = {
  whole: (name, value, { min = 0, max }) => wholeNumber(name, value, min, max),
  share: (name, value, option) =>
    typeof value === "number" && value >= 0 && value <= 1
      ? value
      : refuse(name, value, wordsOr(option, "from 0 to 1")),
  switch: (name, value) =>
    typeof value === "boolean" ? value : refuse(name, value, "true or false"),
  word: (name, value, { words = [] }) => oneOf(name, value, words),
  mask: (name, value) =>
    typeof value === "string" || typeof value === "function"
      ? value
      : refuse(name, value, "text or a function"),
  places: (name, value, option) =>
    Array.isArray(value) && value.length === 2
      ? [...value]
      : refuse(name, value, wordsOr(option, "two places")),
  weights: checkWeights,
  rooms: checkRooms,
  // What these may be depends on the board.
  text: (_name, value) => value,
  cells: (_name, value) => value,
  costs: (_name, value) => value,
};

/** Returns an option's value, with the defaults of its parts filled in, if it is one that it takes. */
export function checkedValue<Name extends OptionName>(
  name: Name,
  value: unknown,
): NonNullable<Options[Name]> {
  const option = OPTIONS[name];
  const isWord = option.words?.includes(value as string);
  return (isWord ? value : CHECKS[option.kind](name, value, option)) as NonNullable<Options[Name]>;
}
