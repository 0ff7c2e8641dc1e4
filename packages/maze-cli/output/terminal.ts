// Pictures and progress for a person who is watching.

import type { Terminal } from "../host.ts";

/** Each character of a maze's text, as one of the terminal's 256 colours. */
const COLORS: Record<string, number> = { "#": 240, ".": 255, "*": 202, "-": 153, e: 35, x: 163 };
const RESET = "\x1b[0m";

/** Clears from the cursor's line to the end of the screen. */
export const CLEAR = "\r\x1b[J";

/** A maze's text with its route, trail and ends in colour, if the terminal has any. */
export function colored(text: string, terminal: Terminal | undefined): string {
  if (!terminal?.color) return text;
  return text.replace(
    /\*+|-+|[ex]/g,
    (run) => `\x1b[${run[0] === "-" ? 36 : `1;38;5;${COLORS[run[0]!]}`}m${run}${RESET}`,
  );
}

/** As much of a maze's text as fits the screen. With colour, each line holds two rows of square tiles. */
export function screenful(text: string, { columns, rows, color }: Terminal): string[] {
  const lines = text.split("\n", (rows - 2) * (color ? 2 : 1)).filter(Boolean).map((line) =>
    line.slice(0, columns - 1)
  );
  if (!color) return lines;
  return lines.filter((_, index) => index % 2 === 0).map((upper, index) => {
    const lower = lines[2 * index + 1];
    const blocks = [...upper].map((tile, x) =>
      `\x1b[38;5;${COLORS[tile]}${lower ? `;48;5;${COLORS[lower[x]!]}` : ""}m▀`
    );
    return blocks.join("") + RESET;
  });
}

/** One line: a label, a bar and a detail. */
export function progressBar(
  label: string,
  share: number,
  detail: string,
  { columns }: Terminal,
): string {
  const filled = Math.round(24 * Math.min(1, share));
  const line = `${label} [${"=".repeat(filled).padEnd(24)}] ${detail}`;
  return line.slice(0, columns - 1);
}
