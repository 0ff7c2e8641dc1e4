// Where the pictures at the ends of a maze stand, so that they hide no wall. Lengths are in cells.

import { type Box, type ShapeGeometry, short } from "@clew/maze-canvas/internal";
import type { Endpoint } from "@clew/maze-core";
import type { Layout } from "@clew/maze-core/internal";
import {
  arrowBox,
  boxAbout,
  grown,
  isClear,
  overlap,
  type Size,
  sizeOfBox,
  turned,
  wayOut,
} from "./boxes.ts";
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
  /** Whether the maze will be printed on its side. The pictures stay upright. */
  readonly isTurned?: boolean;
}

/** The longer side of a picture that stands outside: in cells, or as a fraction of a large board. */
const [DEFAULT_SIDE, DEFAULT_SHARE] = [1.5, 1 / 8];
/** The shares of that size that are tried, if a mask or another floor is in the way. */
const SHRINKING = [1, 0.8, 0.64];
/** How many directions from a gap are searched for room. */
const DIRECTIONS = 24;

/** The size of a picture whose longer side is given, along the maze's own axes. */
function sizeOfPicture({ width, height }: EndPicture, side: number, at: Surroundings): Size {
  const scale = side / Math.max(width, height);
  const size = { width: scale * width, height: scale * height };
  return at.isTurned ? turned(size) : size;
}

/**
 * Places for a picture, up to `reach` from an end's gap, the best first. Beside the arrow and against
 * the wall, a picture takes least room from the maze.
 */
function* placesOutside(
  end: Endpoint,
  size: Size,
  reach: number,
  at: Surroundings,
): Generator<Box> {
  const { geometry, arrow, wall } = at;
  const [door, out] = wayOut(geometry, end);
  const halfAlong = (x: number, y: number): number =>
    (Math.abs(x) * size.width + Math.abs(y) * size.height) / 2;
  const place = (away: number, aside: number): Box =>
    boxAbout(
      { x: door.x + away * out.x - aside * out.y, y: door.y + away * out.y + aside * out.x },
      size,
    );
  const clearance = wall / 2 + geometry.room / 2.5;
  const away = clearance + halfAlong(out.x, out.y);
  const aside = 0.46 * arrow * (Math.abs(out.x) + Math.abs(out.y)) + halfAlong(out.y, out.x);
  // On the side that is nearer to the middle of the board, it does not stick out past a corner.
  const inward =
    Math.sign((geometry.height / 2 - door.y) * out.x - (geometry.width / 2 - door.x) * out.y) || 1;
  if (arrow > 0) yield* [place(away, inward * aside), place(away, -inward * aside)];
  const step = Math.max(size.width, size.height) / 8;
  for (let radius = away; radius < reach; radius += step) {
    for (let index = 0; index < DIRECTIONS; index++) {
      const angle = (index % 2 === 0 ? 1 : -1) * (index + 1 >> 1) * 2 * Math.PI / DIRECTIONS;
      yield place(radius * Math.cos(angle), radius * Math.sin(angle));
    }
  }
}

function placeInside({ cell }: Endpoint, picture: EndPicture, at: Surroundings): Box {
  const { width, height } = sizeOfPicture(picture, 1, at);
  // In a cell that is no square, its corners keep within the circle that touches the walls.
  const span = at.geometry.isRectilinear ? 1 : Math.hypot(width, height);
  const { isRound, centre } = at.layout.shape;
  const side = 0.94 * (isRound && cell === centre ? at.hub : at.passage) / span;
  return boxAbout(at.geometry.centreOf(cell), sizeOfPicture(picture, side, at));
}

/** Places both pictures at one size, unless one has no room within `reach` of its gap. */
function placeAtSize(
  pictures: EndPictures,
  side: number,
  reach: number,
  at: Surroundings,
): Inset[] | undefined {
  const { layout, geometry } = at;
  const taken = [layout.entrance, layout.exit].filter(({ gap }) => gap !== null && at.arrow > 0)
    .map((end) => arrowBox(geometry, end, at.arrow));
  const findPlace = (end: Endpoint, picture: EndPicture): Box | undefined => {
    if (end.gap === null) return placeInside(end, picture, at);
    for (const box of placesOutside(end, sizeOfPicture(picture, side, at), reach, at)) {
      if (taken.some((other) => overlap(box, other))) continue;
      if (isClear(layout, geometry, grown(box, at.wall / 2 + geometry.room / 3))) return box;
    }
  };
  const insets: Inset[] = [];
  const ends = [["entrance", pictures.startPicture], ["exit", pictures.finishPicture]] as const;
  for (const [end, picture] of ends) {
    if (!picture) continue;
    const box = findPlace(layout[end], picture);
    if (!box) return undefined;
    taken.push(box);
    insets.push({ end, picture, box });
  }
  return insets;
}

export function placeInsets(pictures: EndPictures, at: Surroundings): Inset[] {
  checkPictures(pictures);
  const side = Math.max(DEFAULT_SIDE, DEFAULT_SHARE * at.longest);
  for (const share of SHRINKING) {
    const insets = placeAtSize(pictures, share * side, 1.5 * (side + at.arrow), at);
    if (insets) return insets;
  }
  return placeAtSize(pictures, side, Infinity, at)!;
}

/** An SVG element that shows a picture, stretched over its box. */
export function insetElement({ picture, box }: Inset): string {
  const { width, height } = sizeOfBox(box);
  const data = btoa(Array.from(picture.png, (byte) => String.fromCharCode(byte)).join(""));
  const size = `width="${short(width)}" height="${short(height)}"`;
  return `<image x="${short(box.left)}" y="${short(box.top)}" ${size} ` +
    `preserveAspectRatio="none" href="data:image/png;base64,${data}"/>\n`;
}
