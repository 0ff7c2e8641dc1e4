// Where a picture's cells may lie along one direction. Across and down are found apart, because a
// picture may have been stretched.

import type { Pixels } from "./pixels.ts";

/** The fraction of a picture's edges that may be off the grid, as those of letters and arrows are. */
const STRAYS = 0.1;
/** The most of a passage, at each side, that an edge may stray into. With more, any grid would fit. */
const MAX_SLACK = 0.25;
/** A line that has ink along this fraction of its length is drawn all the way. */
export const RULED = 0.97;
/** A rim that is more than this many times as thick as the lines inside it is of solid tiles. */
const HEAVIEST_RIM = 4;

/** A picture with no margin, and how it is to be read. */
export interface Sheet extends Pixels {
  readonly wall: number;
  /** How many pixels an edge may be from where it should. */
  readonly blur: number;
}

/** Evenly spaced lines, with `count` cells between them. Lengths are in pixels. */
export interface Axis {
  readonly count: number;
  /** Where the first line starts. It is below 0 if the rim was cropped. */
  readonly origin: number;
  readonly pitch: number;
  /** Of a wall. The lines between tiles have none. */
  readonly thickness: number;
  /** How far an edge may be from its line. */
  readonly slack: number;
}

/** What is seen along one direction of a picture. */
export interface Profile {
  readonly length: number;
  /** For each place, how many pixels of edge between wall and floor run across it. */
  readonly edges: Float64Array;
  /** The places that have an edge, the longest first. */
  readonly places: number[];
  /** The length of all the edges. */
  readonly total: number;
  /** For each place, the fraction of its pixels that are wall. */
  readonly ink: Float64Array;
  /** The usual thickness of the outer wall at each end, or 0 if there is none. */
  readonly rim: readonly [start: number, end: number];
  /** The usual thickness of the other walls, or 0 if there are none. */
  readonly thickness: number;
}

/** The length that a fraction of some runs do not pass, from how many there are of each length. */
function quantile(tally: Float64Array, share: number): number {
  let left = share * tally.reduce((a, b) => a + b);
  return Math.max(0, tally.findIndex((count) => (left -= count) < 0));
}

/** The length of most short runs, with the fraction that resampling has spread over the lengths next to it. */
function defaultLength(tally: Float64Array): number {
  const typical = quantile(tally, 0.35);
  const [shorter, same, longer] = [-1, 0, 1].map((step) => tally[typical + step] ?? 0);
  return typical && typical + (longer! - shorter!) / (shorter! + same! + longer!);
}

/** Looks along each row of a picture, or each column. */
export function measureProfile(
  { width, height, kinds, wall }: Sheet,
  way: "across" | "down",
): Profile {
  const [length, lines, step, stride] = way === "across"
    ? [width, height, 1, width]
    : [height, width, width, 1];
  const tally = (): Float64Array => new Float64Array(length + 1);
  const [edges, ink, first, inner, last] = [tally(), tally(), tally(), tally(), tally()];
  for (let line = 0; line < lines; line++) {
    for (let at = 0, pixel = line * stride, start = 0, was = false; at <= length; at++) {
      const is = at < length && kinds[pixel] === wall;
      if (is) ink[at]! += 1 / lines;
      if (is !== was) {
        // The edge of a speck does not go on in the next line.
        const continues = (kinds[pixel + stride] === wall) === is &&
          (kinds[pixel + stride - step] === wall) === was;
        if (at > 0 && at < length && line + 1 < lines && continues) edges[at]!++;
        if (is) start = at;
        else {
          // Smoothing may have left the outermost pixel short of a wall.
          if (start <= 1) first[at]!++;
          if (at >= length - 1) last[length - start]!++;
          if (start > 1 && at < length - 1 && continues) inner[at - start]!++;
        }
      }
      was = is;
      pixel += step;
    }
  }
  return {
    length,
    edges,
    places: [...edges.keys()].filter((at) => edges[at]! > 0).sort((a, b) => edges[b]! - edges[a]!),
    total: edges.reduce((a, b) => a + b),
    ink,
    rim: [quantile(first, 0.25), quantile(last, 0.25)],
    thickness: defaultLength(inner),
  };
}

/** The line that an edge is the start or the end of, or -1 if it is off them all. */
function lineAt({ origin, pitch, thickness, slack }: Axis, place: number): number {
  const line = Math.round((place - origin - thickness / 2) / pitch);
  const past = place - origin - line * pitch;
  // A wall may end anywhere within the post that it runs into.
  return past >= -slack && past <= thickness + slack ? line : -1;
}

/** Whether nearly all of a profile's edges are on the lines of an axis. */
export function fits({ edges, places, total }: Profile, axis: Axis): boolean {
  let strays = 0;
  return total > 0 &&
    places.every((at) => lineAt(axis, at) >= 0 || (strays += edges[at]!) <= STRAYS * total);
}

/** The inner lines of an axis that have an edge on them. */
export function linesInUse({ edges, places }: Profile, axis: Axis): number[] {
  const longest = axis.thickness > 0 ? axis.thickness / 2 : axis.pitch / 4; // Of a speck's edges
  const lines = new Set(places.filter((at) => edges[at]! >= longest).map((at) => lineAt(axis, at)));
  return [...lines].filter((line) => line > 0 && line < axis.count);
}

/** Whether an axis has edges on several inner lines, and on most: more than chance would give. */
export function isEvident(profile: Profile, axis: Axis): boolean {
  const used = linesInUse(profile, axis).length;
  return used >= (axis.thickness > 0 ? 2 : 4) && used > 0.6 * (axis.count - 1);
}

/** How far blur, and rounding to whole pixels, may move an edge. */
function errorOf(pitch: number, blur: number): number {
  return blur === 0 && Number.isInteger(pitch) ? 0 : blur + 0.9;
}

/** The ways to lay `count` cells with plainly thinner walls along a profile. */
export function thinAxes(
  { length, rim, thickness: inner }: Profile,
  blur: number,
  count: number,
): Axis[] {
  const spans = [{ origin: 0, end: length - rim[0], thickness: rim[0] }];
  // A rim that is cropped, or drawn heavier than the other walls, still has its inner edge in place.
  if (rim.some((side) => side !== inner) && Math.max(...rim) <= HEAVIEST_RIM * inner) {
    spans.push({ origin: rim[0] - inner, end: length - rim[1], thickness: inner });
  }
  return spans.flatMap(({ origin, end, thickness }) => {
    const pitch = (end - origin) / count;
    const isThin = pitch > 2.25 * thickness + 1.5 * blur && pitch >= 3 + 3 * blur;
    if (rim[0] === 0 || !isThin) return [];
    const unevenness = Math.min(thickness / 2, (pitch - thickness) / 8);
    const slack = errorOf(pitch, blur) + (thickness > 1 || blur > 0 ? unevenness : 0);
    return {
      count,
      origin,
      pitch,
      thickness,
      slack: Math.min(slack, MAX_SLACK * (pitch - thickness)),
    };
  });
}

/** The ways to lay `count` tiles along a profile. */
export function tileAxes(profile: Profile, blur: number, count: number): Axis[] {
  const { length, rim, ink, places } = profile;
  const axis = (origin: number, pitch: number): Axis => ({
    count,
    origin,
    pitch,
    thickness: 0,
    slack: Math.min(Math.max(errorOf(pitch, blur), 0.13 * pitch), MAX_SLACK * pitch),
  });
  const whole = axis(0, length / count);
  const pitch = (length - rim[0] - rim[1]) / (count - 2);
  const cropped = axis(rim[0] - pitch, pitch);
  const isCropped = count > 2 && Math.min(...rim) > 0 && Math.min(...rim) < pitch - 0.5 &&
    Math.max(...rim) <= pitch + cropped.slack && isEvident(profile, cropped);
  // A thin line round whole tiles is part of a grid over them, or else what is left of more tiles.
  const isRuled = places.some((at) => at > rim[0] && at < length - rim[1] && ink[at]! > RULED);
  const hasSliver = !isRuled && rim.some((side) => side > 0 && side < whole.pitch / 2);
  return [...hasSliver ? [] : [whole], ...isCropped ? [cropped] : []];
}
