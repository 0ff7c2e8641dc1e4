// Where labels fit beside the arrows of a maze. Lengths are in cells.

import type { Box } from "@clew/maze-canvas/internal";
import type { Layout } from "@clew/maze-core/internal";
import { arrowBox, grown, isClear, overlap, type Size, wayOut } from "../print/boxes.ts";
import type { Picture } from "../print/picture.ts";
import type { Line } from "../text/typeface.ts";

/** In ems, from one line of a label to the next. */
export const LABEL_LEADING = 1.1;

/** The lines at one end. */
export interface Label {
  readonly lines: readonly Line[];
  readonly box: Box;
  /** Whether they run up a side of the page, and not across it. */
  readonly isAlong: boolean;
}

type End = "entrance" | "exit";

/** The places by an end's arrow or its picture for a label of some size, the best first. */
function placesFor(layout: Layout, picture: Picture, end: End, size: Size, gap: number): Box[] {
  const [{ geometry }, { width, height }] = [picture, size];
  const [door, out] = wayOut(geometry, layout[end]);
  const at = (left: number, top: number): Box => ({
    left,
    top,
    right: left + width,
    bottom: top + height,
  });
  // One that is long slides along the board, and so takes no room from it.
  const centredOn = ({ left, right }: Box): number =>
    Math.max(picture.box.left, Math.min((left + right - width) / 2, picture.box.right - width));
  const arrow = grown(arrowBox(geometry, layout[end], picture.arrow), gap);
  const clearance = gap + geometry.room / 2;
  const outward = out.x > 0 ? door.x + clearance : door.x - clearance - width;
  const [over, under] = [arrow.top - height, arrow.bottom];
  const level = (arrow.top + arrow.bottom - height) / 2;
  const [before, after] = [at(arrow.left - width, level), at(arrow.right, level)];
  const beyond = out.y < 0 ? over : under;
  const inset = picture.insets.find((each) => each.end === end)?.box;
  // A picture is beside the arrow, and the label takes least room on the arrow's other side.
  const beside = inset ? [after, before] : [];
  const byArrow = Math.abs(out.y) > Math.abs(out.x)
    ? [...beside, at(centredOn(arrow), beyond), at(outward, beyond), after, before]
    : [
      at(outward, out.y > 0.01 ? under : over),
      at(outward, out.y > 0.01 ? over : under),
      out.x > 0 ? after : before,
    ];
  if (!inset) return byArrow;
  const byPicture = [inset.bottom + gap, inset.top - gap - height].map((top) =>
    at(centredOn(inset), top)
  );
  if (out.y < -0.7) byPicture.reverse();
  return [...byArrow, ...byPicture];
}

/**
 * Places the lines of each end, in type that is `size` cells tall. Those with no room are left out.
 * With `along`, a label at the left or the right of the page runs along that side.
 */
export function placeLabels(
  layout: Layout,
  picture: Picture,
  texts: Record<End, readonly Line[]>,
  size: number,
  { along, isTurned }: { along: boolean; isTurned: boolean },
): Label[] {
  const { geometry } = picture;
  const ends = (["entrance", "exit"] as const).filter((end) =>
    layout[end].gap !== null && picture.arrow > 0
  );
  const taken = [
    ...picture.insets.map(({ box }) => box),
    ...ends.map((end) => arrowBox(geometry, layout[end], picture.arrow)),
  ];
  const gap = 0.3 * size;
  return ends.filter((end) => texts[end].length > 0).flatMap((end) => {
    const lines = texts[end];
    const width = size * Math.max(...lines.map((line) => line.width));
    const height = size * (1 + LABEL_LEADING * (lines.length - 1));
    const isAlong = along && Math.abs(wayOut(geometry, layout[end])[1][isTurned ? "y" : "x"]) > 0.7;
    const extent = isAlong !== isTurned ? { width: height, height: width } : { width, height };
    const box = placesFor(layout, picture, end, extent, gap).find((place) =>
      !taken.some((other) => overlap(place, other)) &&
      isClear(layout, geometry, grown(place, gap / 2))
    );
    if (box) taken.push(box);
    return box ? { lines, box, isAlong } : [];
  });
}
