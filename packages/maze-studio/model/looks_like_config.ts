// The page takes any file, and must tell a config from a maze.

import { forEachLine, normalName } from "@clew/maze-core/internal";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";

/** Whether a line is mostly what mazes are drawn with, and could not as well be a size or a ruler. */
function isMazeRow(line: string): boolean {
  const glyphs = line.replace(/\s/g, "");
  const strays = glyphs.replace(/[#.*%█+|\-,;"0-3exoSEGFABPX@TW]/g, "");
  return !/^\s*(\d+|[#\s-]+)$/.test(line) && strays.length < glyphs.length / 3;
}

/**
 * Whether a file is meant as a config, right or wrong, rather than as a maze. A row of walls looks
 * like a comment, so it is one if it has no row of a maze, or else has a size and an algorithm.
 */
export function looksLikeConfig(text: string): boolean {
  if (text.length > 1 << 20) return false;
  // deno-lint-ignore no-control-regex
  if (/^\s*\{|[\x00-\x08]/.test(text)) return false;
  const values = text.split(/[\r\n]+/).map((line) => normalName(line.split("#")[0]!)).filter(
    Boolean,
  ).slice(0, 5);
  const names: readonly string[] = [...generators, ...solvers].map(({ name }) => name);
  if (/^\d+$/.test(values[0] ?? "") && values.slice(1).some((value) => names.includes(value))) {
    return true;
  }
  // Rows of a matrix without separators are numbers too, but of one length and with low digits.
  const rows = values.filter((value) =>
    /^[0-3]+$/.test(value) && value.length === values.at(-1)!.length
  );
  let isMaze = rows.length > 1;
  forEachLine(text, (line) => isMaze ||= isMazeRow(line));
  if (isMaze) return false;
  // Otherwise it is prose, markup or nothing at all, unless it has a size or a name, or only comments.
  const words = values.flatMap((value) => value.split(/[_=:]/));
  const hasValue = words.some((word) => /^\d{2,4}$/.test(word) || names.includes(word));
  const isTerse = words.length <= 3 * 5 && words.length <= 4 * values.length && !text.includes("<");
  return values.length === 0 ? /#.*\p{L}{2}/u.test(text) : hasValue && isTerse;
}
