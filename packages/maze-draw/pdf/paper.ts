// The size of a page, and where on it things may go. Lengths are in points.

import { OptionError } from "@clew/maze-core";
import { refuse } from "@clew/maze-core/internal";
import { inUnit, lengthIn, parseLength } from "@clew/maze-formats/internal";
import type { PaperOptions } from "./options.ts";

/** A rectangle, measured from the top left of a trimmed page. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A frame without a strip at its top. */
export function lowered(frame: Frame, by: number): Frame {
  return { ...frame, y: frame.y + by, height: frame.height - by };
}

/** One page: its trimmed size, the sheet that it is cut from, and the space within its margins. */
export interface Page {
  readonly trim: Frame;
  readonly sheet: Frame;
  readonly space: Frame;
}

const NAMED = new Map([
  ["a3", "841.89x1190.55pt"],
  ["a4", "595.28x841.89pt"],
  ["a5", "419.53x595.28pt"],
  ["letter", "8.5x11in"],
  ["legal", "8.5x14in"],
]);
/** PDF allows no longer side than 200 inches. */
const [SHORTEST, LONGEST] = [72, 14_400];
/** Printers ask for half an inch. Larger paper gets a little more by default. */
export const LEAST_MARGIN = 36;
const LARGEST_DEFAULT_MARGIN = 42;
/** The inside margin that print-on-demand services ask for, in books of up to each number of pages. */
const GUTTERS = [[150, 27], [300, 36], [500, 45], [700, 54], [Infinity, 63]] as const;
/** The part of that margin that is not lost in the binding. */
const VISIBLE_GUTTER = 18;
/** Less room than this within the margins holds no maze. */
const LEAST_SPACE = 36;

/** The points in a length that may be left out. */
function toPoints(name: string, length: number | string | undefined): number | undefined {
  return length === undefined ? length : lengthIn("pt", name, length);
}

function sizeOf(paper: unknown): [width: number, height: number] {
  const text = typeof paper === "string" ? paper.toLowerCase() : "";
  const [across, down, extra] = (NAMED.get(text) ?? text).split(/(?<!p)[x×]/).map(parseLength);
  if (!across || !down?.[1] || extra) {
    return refuse(
      "paper",
      paper,
      `${[...NAMED.keys()].join(", ")}, or a size such as 6x9in or 148x210mm`,
    );
  }
  const size = [across, down].map(([amount, unit]) => inUnit(amount, unit ?? down[1]!, "pt"));
  if (size.some((side) => side < SHORTEST || side > LONGEST)) {
    refuse("paper", paper, "from 1 to 200 inches each way");
  }
  return size as [number, number];
}

/** The least inside margin of a bound book. */
export function gutterFor(pageCount: number): number {
  return GUTTERS.find(([pages]) => pageCount <= pages)![1];
}

/** The paper of a document. Odd pages are right-hand ones, with their inside margin on the left. */
export class Paper {
  readonly width: number;
  readonly height: number;
  readonly bleed: number;
  /** How much smaller than on A4 its type should be. */
  readonly typeScale: number;
  readonly margins: { readonly ends: number; readonly inside: number; readonly outside: number };
  readonly #insideBleed: number;

  /** A thicker book loses more of its inside margin to the binding. Loose sheets have no `pageCount`. */
  constructor(options: PaperOptions, pageCount?: number) {
    [this.width, this.height] = sizeOf(options.paper ?? "a4");
    const shorter = Math.min(this.width, this.height);
    const defaultMargin = Math.min(
      LARGEST_DEFAULT_MARGIN,
      Math.max(shorter / 12, LEAST_MARGIN),
      shorter / 8,
    );
    const binding = pageCount === undefined ? 0 : gutterFor(pageCount) - VISIBLE_GUTTER;
    const margin = toPoints("margin", options.margin);
    const { ends, inside, outside } = this.margins = {
      ends: margin ?? defaultMargin,
      inside: toPoints("insideMargin", options.insideMargin) ?? margin ??
        defaultMargin + binding,
      outside: toPoints("outsideMargin", options.outsideMargin) ?? margin ?? defaultMargin,
    };
    if (Math.min(this.width - inside - outside, this.height - 2 * ends) < LEAST_SPACE) {
      throw new OptionError("Cannot use the margins: they leave no room on this paper");
    }
    this.bleed = toPoints("bleed", options.bleed) ?? 0;
    if (this.bleed > SHORTEST) refuse("bleed", options.bleed, "at most an inch");
    this.#insideBleed = options.insideBleed === false ? 0 : this.bleed;
    this.typeScale = Math.min(1, shorter / 595);
  }

  /** The page with a number, counted from 1. */
  page(number: number): Page {
    const { width, height, bleed } = this;
    const { ends, inside, outside } = this.margins;
    const isRightHand = number % 2 === 1;
    return {
      trim: { x: 0, y: 0, width, height },
      sheet: {
        x: -(isRightHand ? this.#insideBleed : bleed),
        y: -bleed,
        width: width + bleed + this.#insideBleed,
        height: height + 2 * bleed,
      },
      space: {
        x: isRightHand ? inside : outside,
        y: ends,
        width: width - inside - outside,
        height: height - 2 * ends,
      },
    };
  }
}
