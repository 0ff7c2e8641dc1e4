// The ways to find cells or tiles in a picture: a table of readers, under one check.

import { coordinateOf, show, sizeOf } from "@clew/maze-core/internal";
import type { Draft } from "../draft.ts";
import type { Sheet } from "./axis.ts";
import { measureMisfit } from "./check.ts";
import type { Bitmap } from "./decode.ts";
import { looksEnlarged, readExactly } from "./exact.ts";
import { type Guess, readThinWalls, readTiles } from "./lattice.ts";
import { GREEN, isCrisp, measureTones, pixelsOf, RED, withoutMargin } from "./pixels.ts";

/** A reading that leaves more than this fraction of the ink unexplained is wrong, and not just in doubt. */
const MAX_MISFIT = 0.1;
/** The fraction of the way from the floor's shade to the wall's at which walls start, by what grey is. */
const GREY_THRESHOLDS = { wall: 0.1, floor: 0.9 };

/** A picture with one colour taken for its walls, in the forms that the readers look at. */
export class Scan {
  /** All of it. */
  readonly whole: Sheet;
  /** Without its margin. */
  readonly trimmed: Sheet;
  /** Without its captions either. */
  readonly framed: Sheet;
  /** `trimmed` as tiles of `scale` pixels, which is the most that loses nothing. */
  readonly exact: Draft;
  readonly scale: number;
  readonly blur: number;

  /** `grey` says what a grey pixel is. By default it counts as the nearer of black and white. */
  constructor(
    readonly bitmap: Bitmap,
    readonly wall: number,
    readonly columns?: number,
    readonly grey?: "wall" | "floor",
  ) {
    this.blur = isCrisp(bitmap) ? 0 : 0.7;
    const whole = this.whole = this.sheet(grey ? GREY_THRESHOLDS[grey] : 0.5);
    const inner = withoutMargin(whole, wall, false);
    // What holds an end is no margin.
    const cutsOffEnd = [GREEN, RED].some((kind) =>
      whole.kinds.includes(kind) && !inner.kinds.includes(kind)
    );
    this.trimmed = cutsOffEnd && !readExactly(whole, wall).gaps ? whole : { ...whole, ...inner };
    this.framed = { ...whole, ...withoutMargin(whole, wall, true) };
    this.exact = readExactly(this.trimmed, wall);
    this.scale = this.trimmed.width / this.exact.layout.shape.width;
  }

  /** The picture, with what is `share` of the way from the floor's shade to the wall's as wall. */
  sheet(share: number): Sheet {
    const { bitmap, wall, blur } = this;
    // Compression washes out the colour of a small mark.
    return { ...pixelsOf(bitmap, wall, share, blur > 0 ? 24 : 48), wall, blur };
  }

  /** The fraction of the pixels that are walls or not by where the line between the shades is drawn. */
  shareOfGrey(margin = 0.25): number {
    if (isCrisp(this.bitmap, 2)) return 0;
    const [most, fewest] = [this.sheet(margin).kinds, this.sheet(1 - margin).kinds];
    return most.filter((kind, pixel) => kind !== fewest[pixel]).length / most.length;
  }
}

/** Thin lines that were shrunk may be only a light grey. */
function faintWalls(scan: Scan): Iterable<Guess> {
  if (scan.blur === 0) return [];
  const sheet = scan.sheet(0.25);
  return readThinWalls({ ...sheet, ...withoutMargin(sheet, scan.wall, true) }, scan.columns);
}

function thinWalls({ framed, columns }: Scan): Iterable<Guess> {
  return readThinWalls(framed, columns);
}

/** Tiles that are larger than the exact ones: resampled, cropped, or with lines between them. */
function largeTiles({ framed, columns, blur, scale }: Scan): Iterable<Guess> {
  return readTiles(framed, columns, ({ across, down, isEvident }) => {
    const [least, most] = [Math.min(across.pitch, down.pitch), Math.max(across.pitch, down.pitch)];
    if (columns) return least >= 1.4 + blur;
    // A grid that chance could give must be much coarser than the one that is sure to fit.
    return isEvident
      ? least >= 1.4 + 1.5 * blur && most >= 2 * scale
      : across.count >= 3 && least >= 2.5 * scale;
  });
}

/** Compression can keep the tiles exact, and still speckle the colours of the ends. */
function tintedTiles({ trimmed, exact, columns, blur, scale }: Scan): Iterable<Guess> {
  const isSpeckled = blur > 0 && scale > 1 && exact.gaps &&
    [GREEN, RED].every((kind) => trimmed.kinds.includes(kind));
  return isSpeckled && !columns ? readTiles(trimmed, exact.layout.shape.width) : [];
}

const GREY_DOUBT = "but many of those are grey, and could be walls or floor";

/** Whether a picture that is read pixel by pixel has grey areas, as a robot's map has where it has not been. */
export function hasUnexplainedGrey(scan: Scan): boolean {
  return !scan.grey && scan.shareOfGrey(GREY_THRESHOLDS.wall) > 0.02;
}

/** Each pixel as it is, where it is plainly wall or floor. */
function exactTiles(scan: Scan): Guess[] {
  const { bitmap, trimmed: sheet, exact: draft, columns, blur, scale } = scan;
  if (draft.gaps && !sheet.kinds.includes(sheet.wall)) return [];
  if (columns !== undefined) {
    if (columns !== draft.layout.shape.width) return [];
    return [{ draft, sheet, doubt: hasUnexplainedGrey(scan) ? GREY_DOUBT : undefined }];
  }
  if (blur > 0 && scale === 1) {
    const { grey, coloured } = measureTones(bitmap);
    if (grey > 0 || coloured > 0.5) return [];
  }
  const doubt = looksEnlarged(draft, scale)
    ? "but it has no regular cells, and its passages are several of those tiles wide"
    : scale === 1 && !scan.grey && scan.shareOfGrey() > 0.02
    ? GREY_DOUBT
    : undefined;
  return [{ draft, sheet, doubt }];
}

/**
 * Small sharp tiles whose two doors are one tile wide: a coarser grid has no room for such doors.
 * Larger tiles may be the halves of stretched ones.
 */
function narrowDoors({ trimmed: sheet, exact: draft, columns, blur, scale }: Scan): Guess[] {
  if (columns || blur > 0 || scale > 3 || sheet.kinds.includes(GREEN)) return [];
  const isNarrow = draft.gaps?.length === 2 && draft.gaps.every(({ span }) => span!.length === 1);
  return isNarrow ? [{ draft, sheet }] : [];
}

/** The readers: the sure one, then from the one that finds the fewest cells to the one that finds the most. */
const READERS = [narrowDoors, faintWalls, thinWalls, largeTiles, tintedTiles, exactTiles];

/** A reading and how it is spelt in a message, such as `6 x 4 cells`. */
export function described({ layout: { shape, walls } }: Draft): string {
  return `${sizeOf(shape)} ${walls === "thin" ? "cells" : "tiles"}`;
}

/**
 * The first guess that explains the picture and is in no doubt, or else the first that nearly does.
 * `failure` says how the first of the others went wrong.
 */
export function bestGuess(scan: Scan): { guess?: Guess; failure?: string } {
  let doubted: Guess | undefined, failure: string | undefined;
  for (const reader of READERS) {
    for (const guess of reader(scan)) {
      const { draft, lattice } = guess;
      // A finer grid would explain any stray stroke, by taking it for a wall.
      if (lattice && draft.layout.cells.length > (doubted?.draft.layout.cells.length ?? Infinity)) {
        continue;
      }
      const misfit = lattice && measureMisfit(draft, lattice);
      if (!misfit && !guess.doubt) return { guess };
      if (!misfit) doubted ??= guess;
      else if (misfit.share <= MAX_MISFIT) {
        const place = show(coordinateOf(draft.layout.shape, misfit.cell));
        doubted ??= {
          ...guess,
          doubt: `but some of its dark pixels do not fit that reading, for example at ${place}`,
        };
      } else {
        failure ??= `as ${described(draft)}, ${
          Math.round(100 * misfit.share)
        }% of its dark pixels do not fit`;
      }
    }
  }
  return { guess: doubted, failure };
}
