// People label the gaps of line art from outside, with a letter above the top wall or below the bottom.

import type { Line } from "../lines.ts";

/** A wall with the letters of the line next to it in its gaps, if that is all that line holds. */
function labelled(wall: Line, label: Line | undefined): Line | undefined {
  if (!label || Math.abs(label.number - wall.number) > 1) return undefined;
  if (!/^\s*[SEGFAB](\s+[SEGFAB])?$/.test(label.text)) return undefined;
  let { text } = wall;
  for (const { 0: letter, index } of label.text.matchAll(/\S/g)) {
    if (text[index] !== " " || index < text.search(/\S/)) return undefined;
    text = text.slice(0, index) + letter + text.slice(index + 1);
  }
  return { ...wall, text };
}

/** Line art from its top wall, `lines[top]`, on, with such letters moved into the gaps they label. */
export function withLabelsMovedIn(lines: Line[], top: number): Line[] {
  const art = lines.slice(top);
  art[0] = labelled(art[0]!, lines[top - 1]) ?? art[0]!;
  const bottom = art.length > 2 && labelled(art.at(-2)!, art.at(-1));
  if (bottom) art.splice(-2, 2, bottom);
  return art;
}
