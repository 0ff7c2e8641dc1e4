// Where the pictures at the ends of a maze stand, so that they hide no wall. Lengths are in cells.

import { type Box, type ShapeGeometry, short } from "@clew/maze-canvas/internal";
import type { Endpoint } from "@clew/maze-core";
import type { Layout } from "@clew/maze-core/internal";
import { arrowBox, boxAbout, grown, isClear, overlap, sizeOfBox, wayOut } from "./boxes.ts";
import { checkPictures, type EndPicture, type EndPictures } from "./end_picture.ts";

/** A picture in its place. */
export interface Inset {
  readonly end: "entrance" | "exit";
  readonly picture: EndPicture;
  readonly box: Box;
}

/** The measures of a drawn maze that its pictures must suit. */
export interface Surroundings {
  readonly layout: Layout;
  readonly geometry: ShapeGeometry;
  /** The board's longer side, the length of an arrow, and the widths of a wall and of a passage. */
  readonly longest: number;
  readonly arrow: number;
  readonly wall: number;
  readonly passage: number;
  /** The room in the middle of a round board. */
  readonly hub: number;
}

/** The side of a picture that has all the room it wants: in cells, or a share of a large board. */
const [DEFAULT_SIDE, DEFAULT_SHARE] = [2.2, 1 / 7];

/** Places beyond an end's arrow, the largest first. A mask or another floor may be in the way. */
function* outside(end: Endpoint, picture: EndPicture, at: Surroundings): Generator<Box> {
  const [door, out] = wayOut(at.geometry, end);
  // One at the side is smaller, since a page has less width to spare than height.
  const preferred = Math.max(DEFAULT_SIDE, DEFAULT_SHARE * at.longest) * (1 - Math.abs(out.x) / 4);
  const clearance = at.arrow + at.wall + at.geometry.room / 2;
  for (let side = preferred; side > at.passage; side *= 0.8) {
    const scale = side / Math.max(picture.width, picture.height);
    const size = { width: scale * picture.width, height: scale * picture.height };
    const half = (Math.abs(out.x) * size.width + Math.abs(out.y) * size.height) / 2;
    for (const away of [clearance + half, 2 * clearance + half]) {
      yield boxAbout({ x: door.x + away * out.x, y: door.y + away * out.y }, size);
    }
  }
}

function inside({ cell }: Endpoint, { width, height }: EndPicture, at: Surroundings): Box {
  // In a cell that is no square, its corners keep within the circle that touches the walls.
  const span = at.geometry.isRectilinear ? Math.max(width, height) : Math.hypot(width, height);
  const { isRound, centre } = at.layout.shape;
  const scale = 0.94 * (isRound && cell === centre ? at.hub : at.passage) / span;
  return boxAbout(at.geometry.centreOf(cell), { width: scale * width, height: scale * height });
}

export function placeInsets(pictures: EndPictures, at: Surroundings): Inset[] {
  checkPictures(pictures);
  const { layout, geometry } = at;
  const taken = [layout.entrance, layout.exit].filter(({ gap }) => gap !== null && at.arrow > 0)
    .map((end) => arrowBox(geometry, end, at.arrow));
  const isFree = (box: Box): boolean =>
    !taken.some((other) => overlap(box, other)) &&
    isClear(layout, geometry, grown(box, at.wall / 2 + geometry.room / 3));
  const ends = [["entrance", pictures.startPicture], ["exit", pictures.finishPicture]] as const;
  return ends.flatMap(([end, picture]) => {
    if (!picture) return [];
    const places = layout[end].gap === null ? [] : [...outside(layout[end], picture, at)];
    const box = places.find(isFree) ?? inside(layout[end], picture, at);
    taken.push(box);
    return { end, picture, box };
  });
}

/** An element of SVG that holds the file of a picture, stretched over a box. */
export function imageElement(file: Uint8Array, mediaType: string, box: Box): string {
  const { width, height } = sizeOfBox(box);
  const data = btoa(Array.from(file, (byte) => String.fromCharCode(byte)).join(""));
  return `<image x="${short(box.left)}" y="${short(box.top)}" width="${short(width)}" ` +
    `height="${
      short(height)
    }" preserveAspectRatio="none" href="data:${mediaType};base64,${data}"/>\n`;
}

export function insetElement({ picture, box }: Inset): string {
  return imageElement(picture.png, "image/png", box);
}
