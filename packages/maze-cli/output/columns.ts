import { printable } from "../words.ts";

/** A table for a terminal. A column with nothing in it is left out. */
export function formatColumns(
  headings: readonly string[],
  rows: readonly (readonly string[])[],
): string {
  const columns = headings.map((
    heading,
    at,
  ) => [heading, ...rows.map((row) => printable(row[at]!))])
    .filter((cells) => cells.slice(1).some(Boolean))
    .map((cells) => {
      const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
      return cells.map((text) => text.padEnd(width));
    });
  return columns[0]!.map((_, at) => `${columns.map((cells) => cells[at]).join("  ").trimEnd()}\n`)
    .join("");
}
