// What a page calls each option.

import type { OptionName } from "@clew/maze-core/internal";
import { formatError, readingText } from "@clew/maze-view/internal";
import type { ReadOption } from "@clew/maze-formats/internal/options";

/** The label of each option of a maze. One without has no field of its own. */
export const LABELS: Record<OptionName, string | undefined> = {
  shape: "Shape",
  seed: "Seed",
  width: "Width",
  height: "Height",
  rings: "Rings",
  braid: "Dead ends opened, %",
  difficulty: "Difficulty",
  ends: "Ends",
  mask: "Mask",
  reveal: "The mask shapes",
  bridge: "Join its pieces",
  weave: "Crossings, %",
  wrap: "Wrap",
  rooms: "Rooms",
  floors: "Floors",
  stairs: "Stairs",
  diagonals: "Diagonals",
  pick: "Grow from",
  maxThreads: "Thread limit",
  crossings: undefined,
  stairways: undefined,
  costs: undefined,
};

/** The label of each option that a file can be read with, and an example of its value. */
export const READ_FIELDS: Record<ReadOption, { readonly label: string; readonly hint: string }> = {
  wall: { label: "Walls are", hint: "0, white, #" },
  floor: { label: "Floor is", hint: "symbols" },
  entrance: { label: "Entrance is", hint: "a symbol" },
  exit: { label: "Exit is", hint: "a symbol" },
  from: { label: "Entrance at", hint: "x, y" },
  to: { label: "Exit at", hint: "x, y" },
  skip: { label: "Lines to skip", hint: "a number" },
  width: { label: "Columns", hint: "a number" },
  layer: { label: "Layers or array", hint: "names" },
  wallProperty: { label: "Wall property", hint: "collides" },
  floorProperty: { label: "Floor property", hint: "walkable" },
  costProperty: { label: "Cost property", hint: "cost" },
  level: { label: "Level", hint: "its name" },
};

const quoted = (label: string | undefined): string | undefined => label && `“${label}”`;

/** An option as a sentence names it. */
export function nameOf(option: OptionName): string {
  return quoted(LABELS[option]) ?? option;
}

/** An error about a maze's settings, with their labels. */
export function inPageWords(error: unknown): string {
  return formatError(error, (option) => quoted(LABELS[option as OptionName]));
}

/** An error or a doubt about a file, with the labels of its fields and where they are. */
export function inFileWords(fault: unknown): string {
  let namesField = false;
  const text = formatError(fault, (option, value) => {
    const label = READ_FIELDS[option as ReadOption]?.label;
    namesField ||= !!label;
    if (!label || value === undefined) return quoted(label);
    return `${quoted(label)} ${readingText({ [option]: value }, option as ReadOption)}`;
  });
  return namesField ? `${sentence(text)} That field is under “Open, save and share”.` : text;
}

/** A text with a full stop at its end. */
export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}
