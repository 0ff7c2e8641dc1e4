import type { AnyPlace, Point } from "@clew/maze-core";
import { type OptionName, OPTIONS, type Options, refuse } from "@clew/maze-core/internal";
import type { RoomOptions } from "@clew/maze-gen";

function formatEnds(ends: readonly AnyPlace[]): string {
  if (ends.every((end) => typeof end === "number")) return `${ends}`;
  return ends.map((end) => {
    const { x, y, floor } = end as Point;
    if (x === undefined) refuse("ends", ends, "two cells or two coordinates");
    return floor === undefined ? `${x},${y}` : `${x},${y},${floor}`;
  }).join(":");
}

/** The text that `readOption` reads as this value. Costs, and a mask that is a function, have none. */
export function formatOption<Name extends OptionName>(name: Name, value: Options[Name]): string {
  const { kind } = OPTIONS[name];
  if (kind === "costs" || typeof value === "function") return refuse(name, value, "text");
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value !== "object" || kind === "cells") return `${value}`;
  if (kind === "places") return formatEnds(value as readonly AnyPlace[]);
  if (kind === "weights") return `${Object.entries(value).map((pair) => pair.join("="))}`;
  const { count, min, max } = value as RoomOptions;
  return `${[count, min, max]}`.replace(/,+$/, "");
}
