// The fields of a line of a data set, and which of them the flags ask for.

import { OptionError } from "@clew/maze-core";
import { alternativesTo } from "@clew/maze-core/internal";

/** Each field that a line can have, and the flags that together give it where `--fields` does not. */
const FIELDS = {
  seed: [],
  split: ["split"],
  cells: [],
  edges: [],
  entrance: [],
  exit: [],
  rooms: [],
  route: ["solution"],
  rows: ["tiles"],
  tileRoute: ["tiles", "solution"],
  decisions: ["difficulty"],
  difficulty: ["difficulty"],
};

export type Field = keyof typeof FIELDS;
export const FIELD_LIST = Object.keys(FIELDS) as Field[];

export function parseField(word: string): Field {
  const field = FIELD_LIST.find((name) => name.toLowerCase() === word.toLowerCase());
  if (field) return field;
  throw new OptionError(`Unknown field ${alternativesTo(word, FIELD_LIST)}`, { option: "fields" });
}

/** The fields that the flags ask for. The seed is always there, to join other data on. */
export function chooseFields(args: { fields?: Field[]; split?: unknown }): Field[] {
  const { fields } = args;
  if (fields?.includes("split") && !args.split) {
    throw new OptionError("Cannot use the field split without --split");
  }
  if (fields) return fields.includes("seed") ? fields : ["seed", ...fields];
  return FIELD_LIST.filter((name) =>
    FIELDS[name].every((flag) => Reflect.get(args, flag) !== undefined)
  );
}
