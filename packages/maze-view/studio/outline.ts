// A picture or a word as the shape of the maze. This module is loaded when one is first given.

import { isRound } from "@clew/maze-core/internal";
import { fitMask, maskFromText } from "@clew/maze-draw";
import { maskFromPicture } from "@clew/maze-formats";
import { Generation, generators } from "@clew/maze-gen";
import type { GivenFile } from "./open_file.ts";
import { maskOf } from "./saved_settings.ts";
import type { Settings } from "./settings.ts";

/** The shape of a picture or a word, finer than a board. It is plain data. */
export interface Outline {
  /** The word, unless it is of a picture. */
  readonly word?: string;
  readonly mask: string;
  /** The mask of the board that it was last fitted to. It is in use while the settings have that. */
  readonly fitted?: string;
}

/** The history keeps an outline, so one of a large picture is thinned out to this many columns. */
const FINEST = 400;

export async function outlineOf(source: string | GivenFile): Promise<Outline> {
  if (typeof source === "string") return { word: source, mask: await maskFromText(source) };
  const mask = await maskFromPicture(source.bytes);
  return { mask: mask.indexOf("\n") > FINEST ? fitMask(mask, { width: FINEST }).mask : mask };
}

/** Whether an outline is mostly broad areas. That of a picture of a maze is mostly thin lines. */
export function isSilhouette({ mask }: Outline): boolean {
  const { mask: coarse, width } = fitMask(mask, { width: 32 });
  const isOpen = (at: number): boolean => coarse[at] === ".";
  const open = Array.from(coarse, (_, at) => at).filter(isOpen);
  const inner = open.filter((at) =>
    [-1, 1, -width - 1, width + 1].every((step) => isOpen(at + step))
  );
  return inner.length > 0.4 * open.length;
}

/**
 * The settings that give a maze some outline, with its pieces joined. `changes` may have a new shape,
 * width or height for an outline that is in use, and the other side then follows.
 */
export function settingsFor(
  { mask, word, fitted }: Outline,
  old: Settings,
  changes: Partial<Settings>,
): Partial<Settings> {
  const wanted = changes.shape ?? old.shape;
  const size = changes.width
    ? { width: changes.width }
    : fitted
    ? { height: changes.height ?? old.height }
    : {};
  const { across, ...board } = fitMask(mask, {
    shape: !fitted && isRound(wanted) ? "square" : wanted,
    ...size,
  });
  const hasRule = !old.ends.includes(",");
  return {
    ...board,
    mask: maskOf(new Generation({ ...board, bridge: true }).maze),
    generator: generators.find(({ name }) => name === old.generator)!.masks
      ? old.generator
      : "kruskal",
    ends: word && !(fitted && hasRule) ? `${across}` : hasRule ? old.ends : "opposite",
  };
}
