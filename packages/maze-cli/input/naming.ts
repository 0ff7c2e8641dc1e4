// The flags that stand for the library's options, in messages and in plans.

import type { Point, RowAndColumn } from "@clew/maze-core";
import type { Naming } from "@clew/maze-core/internal";
import { quoted } from "../words.ts";
import { type Flags, toFlagName } from "./flag.ts";

/** The options whose flags have other names. */
const KEY_OF_OPTION = new Map([
  ["algorithms", "algorithm"],
  ["tileSize", "cellSize"],
  ["route", "solution"],
  ["end", "ends"],
  ["rooms.count", "rooms"],
  ["rooms.min", "roomSize"],
  ["rooms.max", "roomSize"],
]);

/** The key of the flag for an option of the library. */
export function toFlagKey(option: string): string {
  return KEY_OF_OPTION.get(option) ?? option;
}

function formatValue(value: unknown, isFromTop: boolean): string {
  if (typeof value !== "object") return quoted(`${value}`, false);
  const { x, y, row, floor } = value as Point & RowAndColumn;
  return `${x},${isFromTop ? row : y}${floor ? `,${floor}` : ""}`;
}

/** Names the library's options by some flags. `values` may be filled in later. */
export function createNaming(
  flags: Flags,
  values: { origin?: unknown; revealText?: unknown },
): Naming {
  return (option, value) => {
    const key = option === "reveal" && values.revealText ? "revealText" : toFlagKey(option);
    if (!Object.hasOwn(flags, key)) return undefined;
    const name = `--${flags[key]!.help ? "" : "no-"}${toFlagName(key)}`;
    if (value === undefined) return name;
    return [value].flat().map((each) => `${name} ${formatValue(each, values.origin === "top")}`)
      .join(" ");
  };
}
