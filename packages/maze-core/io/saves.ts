import { show } from "../checks/values.ts";
import { decodeUtf8 } from "./decode.ts";
import { LimitError, SaveError } from "../checks/errors.ts";
import { hashText } from "../collections/hash.ts";
import type { Option } from "../options/option.ts";
import { namesIn, OPTIONS } from "../options/table.ts";

/** The oldest version of the format that can hold an option's value. */
function versionOf({ since = 1, words = [], wordsSince }: Option, value: unknown): number {
  const word = words.find((word) => word === value);
  return word && wordsSince?.[word] || since;
}

/** The oldest version of the format that can hold some fields. */
function versionFor(fields: Partial<Saved>): number {
  const maze: Partial<Saved> = Object(fields.maze);
  const held = namesIn(OPTIONS).filter((name) => fields[name] !== undefined);
  return Math.max(
    ...held.map((name) => versionOf(OPTIONS[name], fields[name])),
    fields.maze ? versionFor({ ...maze, maze: undefined }) : 1,
    fields.edited !== undefined ? 2 : 1,
    fields.algorithm === "dijkstra" && !fields.own ? 2 : 1,
    fields.diagonals && maze.wrap ? 3 : 1,
    fields.format === "clew-tile-map" ? 4 : 1,
  );
}

/** A saved maze, run or map, ready for `JSON.stringify`. The manual describes the other fields. */
export interface Saved {
  /** What is saved. */
  readonly format: "clew-maze" | "clew-generation" | "clew-solve" | "clew-tile-map";
  /** The version of the format. */
  readonly version: number;
  /** A hash of all other fields. */
  readonly check: number;
  /** The fields that depend on the format. */
  readonly [field: string]: unknown;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}

/** A hash that reformatting the JSON, or reordering its keys, does not change. */
function computeCheck(fields: object): number {
  return hashText(JSON.stringify(fields, withSortedKeys)) >>> 0;
}

/** Adds the format, its version and the check to the fields of a save. */
export function seal(format: Saved["format"], fields: object): Saved {
  const saved = { format, version: versionFor({ ...fields, format }), ...fields };
  return { ...saved, check: computeCheck(saved) };
}

/** Parses a save that is still text or bytes. */
export function parseSave(json: unknown): Partial<Saved> {
  if (json instanceof ArrayBuffer) json = new Uint8Array(json);
  if (typeof json !== "string" && !(json instanceof Uint8Array)) return json ?? {};
  const text = decodeUtf8(json, (fault) => new SaveError("foreign", fault)).trim();
  if (text === "") throw new SaveError("empty", "there is nothing in it");
  try {
    return JSON.parse(text) ?? {};
  } catch {
    // One that was cut short has not closed its braces.
    const whole = text.replace(/[^{]+/g, "").length <= text.replace(/[^}]+/g, "").length;
    throw new SaveError(
      text[0] !== "{" ? "foreign" : whole ? "edited" : "truncated",
      "it is not valid JSON",
    );
  }
}

/** Checks a save and hands it to `read`. Whatever is wrong with it is thrown as a `SaveError`. */
export function unseal<T>(format: Saved["format"], json: unknown, read: (saved: Saved) => T): T {
  const { check, ...saved } = parseSave(json);
  if (saved.format !== format) {
    throw new SaveError(
      "foreign",
      saved.format === undefined
        ? `it is not a Clew save, which would have "format": "${format}"`
        : `its format is ${show(saved.format)}, not "${format}"`,
    );
  }
  if (saved.version! > versionFor(saved)) {
    throw new SaveError("newer", `its version is ${show(saved.version)}; upgrade Clew to open it`);
  }
  try {
    if (saved.version !== versionFor(saved) || check !== computeCheck(saved)) {
      throw new RangeError("its contents do not match its checksum");
    }
    return read(saved as Saved);
  } catch (error) {
    if (error instanceof SaveError || error instanceof LimitError) throw error;
    throw new SaveError("edited", (error as Error).message);
  }
}
