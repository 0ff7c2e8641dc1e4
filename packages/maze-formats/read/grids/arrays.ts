// Arrays, as JSON, Python and C write them. All that they share is brackets, so those are all that is parsed.

import { LimitError, RaggedMazeError } from "@clew/maze-core";
import { listed, refuse } from "@clew/maze-core/internal";
import { namesSymbols } from "../options.ts";
import type { Source } from "../source.ts";
import { symbolOf } from "./matrix.ts";
import { SymbolGrid } from "./symbol_grid.ts";
import { doubt, type Reading } from "../ambiguity.ts";

/** Each value is held as a string, so there can be fewer than a board has cells. */
const MAX_VALUES = 1 << 25;
/** The most arrays that a message names. */
const MAX_NAMED = 12;
const TOKEN = /"([^"\n]*)"|'([^'\n]*)'|\/\/.*|\/\*[^]*?(?:\*\/|$)|#.*|[[\]{}()]|[-+.\w]+/g;

/** What stands between a pair of brackets. */
interface List {
  readonly values: string[];
  readonly lists: List[];
  /** Whether every value was in quotes. */
  isOfStrings: boolean;
  /** Whether it is an object. */
  hasKeys: boolean;
  /** Where it starts and ends in the text. */
  readonly start: number;
  end: number;
}

/** Every list of a text that is closed, and then the text itself as one. */
function listsIn(text: string): List[] {
  const blank = (start: number): List => ({
    values: [],
    lists: [],
    isOfStrings: true,
    hasKeys: false,
    start,
    end: text.length,
  });
  const [open, closed] = [[blank(0)], [] as List[]];
  let count = 0;
  for (const { 0: token, 1: double, 2: single, index } of text.matchAll(TOKEN)) {
    if (++count > MAX_VALUES) {
      throw new LimitError(`Cannot read an array of more than ${MAX_VALUES} values: use CSV`);
    }
    const [list, string] = [open.at(-1)!, double ?? single];
    if ("[{(".includes(token)) list.lists.push(open[open.push(blank(index)) - 1]!);
    else if (")}]".includes(token)) {
      if (open.length > 1) closed.push(Object.assign(open.pop()!, { end: index }));
    } else if (string !== undefined || !/^[#/]/.test(token)) {
      list.values.push(string ?? token);
      list.hasKeys ||= /^\s*:/.test(text.slice(index + token.length, index + token.length + 4));
      list.isOfStrings &&= string !== undefined;
    }
  }
  return [...closed, open[0]!];
}

function isOfRows({ values, lists }: List): boolean {
  return values.length === 0 && lists.length > 0 &&
    lists.every((row) => !row.hasKeys && row.lists.length === 0 && row.values.length > 0);
}

function isOfLines({ values, lists, isOfStrings, hasKeys }: List): boolean {
  return isOfStrings && !hasKeys && lists.length === 0 && values.length > 1 &&
    values.every(({ length }) => length > 1);
}

function countValues({ lists, values }: List): number {
  return lists.reduce((sum, row) => sum + row.values.length, values.join("").length);
}

/** The variable or the key that an array is assigned to, as in `int maze[3][4] =` or `"maze":`. */
function findName(text: string, { start }: List): string | undefined {
  const before = text.slice(Math.max(0, start - 100), start);
  return /(\w+)(?:["']\s*:|(?:\[\w*\])*\s*(?::[^=\n]*)?=)[^=:]*$/.exec(before)?.[1];
}

/** The array that the option `layer` names, or else the largest, which must be much the largest. */
function chooseArray(arrays: List[], text: string, reading: Reading): List {
  const names = arrays.slice(0, MAX_NAMED).map((array) => findName(text, array));
  const labels = names.map((name, index) =>
    name && names.indexOf(name) === names.lastIndexOf(name) ? name : `${index + 1}`
  );
  if (reading.layer !== undefined) {
    const layer = `${reading.layer}`;
    return arrays[labels.includes(layer) ? labels.indexOf(layer) : Number(layer) - 1] ??
      refuse("layer", layer, `one of the file's arrays, which are ${listed(labels, "and")}`);
  }
  const bySize = arrays.map((array, index) => ({ array, index, size: countValues(array) }))
    .sort((a, b) => b.size - a.size);
  const rivals = bySize.filter(({ size }) => size > 8 && 4 * size > bySize[0]!.size);
  if (rivals.length > 1) {
    const readings = rivals.slice(0, MAX_NAMED).map(({ index }) => {
      const layer = labels[index] ?? `${index + 1}`;
      return { meaning: `the maze is array ${layer}`, options: { layer } };
    });
    doubt(reading, `it has ${rivals.length} arrays that could be the maze`, readings);
  }
  return bySize[0]!.array;
}

/** Reads an array of rows in a text. An array of strings gives them as a text, to be read in its turn. */
export function readArray({ text }: Source, reading: Reading): SymbolGrid | string | undefined {
  if (
    !/[[{(]\s*(?:(?:#|\/\/|\/\*).*\s*)?[[{("']|^\s*\[[^\]\n]*\w[^\]\n]*\],?\s*\n\s*\[/.test(
      text.slice(0, 1 << 20),
    )
  ) return undefined;
  const isAllCode = /^\s*[[{]/.test(text) && /[\]}];?\s*$/.test(text);
  const isMazeLike = (list: List): boolean =>
    (isAllCode || list.lists.length > 1 || list.values.length > 1) &&
    (isOfLines(list)
      ? new Set(list.values.join("")).size <= 24 &&
        !/[a-z]{2}[aeiou]|[aeiou][a-z]{2}/.test(
          list.values.join(" ").replace(/(.)\1+/g, "$1").replace(/[exo]/g, "."),
        )
      : isOfRows(list) &&
        new Set(list.lists.flatMap((row) => row.values)).size <=
          (namesSymbols(reading) ? 256 : 24));
  const arrays = listsIn(text).filter(isMazeLike).sort((a, b) => a.start - b.start);
  if (arrays.length === 0) return undefined;
  const lineAt = (index: number): number => text.slice(0, index).split("\n").length;
  const best = chooseArray(arrays, text, reading);
  if (best.lists.length === 0) return best.values.join("\n");

  const rows = best.lists;
  const { length: width } = rows[0]!.values;
  const grid = new SymbolGrid("values", width, rows.length, (cell) => {
    const { start, values } = rows[Math.floor(cell / width)]!;
    return {
      get line(): number {
        return lineAt(start);
      },
      text: values.slice(0, 40).join(),
    };
  });
  rows.forEach(({ values, start }, row) => {
    if (values.length !== width) {
      throw new RaggedMazeError(
        `row ${row + 1} has ${values.length} values, but row 1 has ${width}`,
        lineAt(start),
      );
    }
    values.forEach((value, column) => grid.set(row * width + column, symbolOf(value) || " "));
  });
  if (/\b(start|entrance|entry|source|goal|exit|end)\w*["']?\s*[:=]/i.test(text)) {
    grid.gapsInDoubt = "the file may give other ends outside the array";
  }
  return grid;
}
