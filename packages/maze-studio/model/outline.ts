// A picture as the shape of a maze.

import { fitMask } from "@clew/maze-draw";
import { maskFromPicture } from "@clew/maze-formats";
import { detectPictureType } from "@clew/maze-formats/internal";

/** The history keeps an outline, so one of a large picture is thinned out to this many columns. */
const FINEST = 400;

/** The shape of a picture, as a mask that is finer than a board. */
export async function traceOutline(picture: Uint8Array): Promise<string> {
  const mask = await maskFromPicture(picture);
  return mask.indexOf("\n") > FINEST ? fitMask(mask, { width: FINEST }).mask : mask;
}

/** A silhouette is mostly broad areas. Another picture may be of thin lines, as a maze is. */
export type PictureKind = "silhouette" | "picture";

/** What kind of picture a file is, if it is one. */
export async function kindOfPicture(
  bytes: Uint8Array,
): Promise<PictureKind | undefined> {
  if (!await detectPictureType(bytes)) return undefined;
  const { mask, width } = fitMask(await traceOutline(bytes), { width: 32 });
  const isOpen = (at: number): boolean => mask[at] === ".";
  const open = Array.from(mask, (_, at) => at).filter(isOpen);
  const inner = open.filter((at) =>
    [-1, 1, -width - 1, width + 1].every((step) => isOpen(at + step))
  );
  return inner.length > 0.4 * open.length ? "silhouette" : "picture";
}
