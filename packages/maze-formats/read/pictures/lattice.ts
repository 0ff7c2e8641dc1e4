// Guesses at the regular grid that a picture's walls lie on, and reads the maze off each.

import { Direction } from "@clew/maze-core";
import { COLUMN_STEP, ROW_STEP, SOLID } from "@clew/maze-core/internal";
import { divisor } from "../divisor.ts";
import { Draft } from "../draft.ts";
import { findBorderGaps } from "../rim.ts";
import { draftOfWalls } from "../walls/wall_lists.ts";
import {
  type Axis,
  fits,
  isEvident,
  linesInUse,
  measureProfile,
  type Profile,
  type Sheet,
  thinAxes,
  tileAxes,
} from "./axis.ts";
import { GREEN, RED } from "./pixels.ts";

/** Cells are square if their sides differ by no more than this share, and never more oblong than this. */
const [SQUARE, MOST_OBLONG] = [0.2, 4];
/** Edges often fall near the lines of a finer grid than this by chance. */
const LEAST_PLAIN = 6;
/** How many axes that fit are tried in each direction, besides those that make square cells. */
const MAX_AXES = 4;

/** A grid over a picture. */
export interface Lattice {
  readonly sheet: Sheet;
  readonly across: Axis;
  readonly down: Axis;
  readonly profiles: readonly [across: Profile, down: Profile];
  /** Whether the picture has too many edges on its lines for that to be chance. */
  readonly isEvident: boolean;
}

/** What a reader makes of a picture. */
export interface Guess {
  readonly draft: Draft;
  /** The part of the picture that it is of. */
  readonly sheet: Sheet;
  /** Where its cells lie, unless it has each pixel as it is. */
  readonly lattice?: Lattice;
  /** Why it may not be what is meant, however well it matches. It follows "It is read as 6 x 4 cells,". */
  readonly doubt?: string;
}

/** The doubt about a grid whose walls keep to every second or third line, as if its cells were halves or thirds. */
function doubtAbout({ across, down, profiles }: Lattice): string | undefined {
  const isTooFine = [across, down].some((axis, way) => {
    const lines = linesInUse(profiles[way]!, axis);
    return lines.length > 1 && lines.reduce(divisor, axis.count) > 1;
  });
  return isTooFine ? "though its walls would also fit fewer, oblong ones" : undefined;
}

/** The grids that a picture's edges lie on, the coarsest first: a finer one fits whatever that does. */
function findLattices(
  sheet: Sheet,
  axesOf: (profile: Profile, count: number) => Axis[],
  columns?: number,
): Lattice[] {
  const profiles = [measureProfile(sheet, "across"), measureProfile(sheet, "down")] as const;
  const fitting = (profile: Profile): Axis[] => {
    const axes: Axis[] = [];
    for (let count = 1; count <= profile.length && axes.length < MAX_AXES; count++) {
      axes.push(...axesOf(profile, count).filter((axis) => fits(profile, axis)));
    }
    return axes;
  };
  /** The axes along a profile that make square cells with one in the other direction. */
  const matching = (profile: Profile, { pitch, origin, thickness }: Axis): Axis[] =>
    axesOf(profile, Math.max(1, Math.round((profile.length - 2 * origin - thickness) / pitch)))
      .filter((axis) => columns && axis.pitch >= LEAST_PLAIN || fits(profile, axis));

  const acrosses = columns === undefined ? fitting(profiles[0]) : axesOf(profiles[0], columns);
  const downs = fitting(profiles[1]);
  const pairs = acrosses.flatMap((across) =>
    [...matching(profiles[1], across), ...downs].map((down) => [across, down] as const)
  );
  for (const down of columns === undefined ? downs : []) {
    for (const across of matching(profiles[0], down)) pairs.push([across, down]);
  }
  const distinct = new Map(pairs.map((pair) => [JSON.stringify(pair), pair]));
  return [...distinct.values()].flatMap(([across, down]): Lattice[] => {
    const evident = isEvident(profiles[0], across) && isEvident(profiles[1], down);
    const aspect = Math.max(across.pitch, down.pitch) / Math.min(across.pitch, down.pitch);
    const isLarge = [across, down].every(({ pitch, slack }) => slack === 0 || pitch >= LEAST_PLAIN);
    // Where few edges say otherwise, the rows are as many as make the cells most nearly square.
    const isSquare = aspect <= 1 + SQUARE &&
      down.count * Math.abs(down.pitch - across.pitch) <= across.pitch / 2;
    const isLikely = evident ? aspect <= MOST_OBLONG : isSquare && (isLarge || columns);
    return isLikely && across.count * down.count > 1
      ? [{ sheet, across, down, profiles, isEvident: evident }]
      : [];
  }).sort((a, b) => a.across.count * a.down.count - b.across.count * b.down.count);
}

/** The pixels from one place up to another, and at least the one between them. */
type Range = readonly [first: number, end: number];

function rangeOf(start: number, end: number, length: number): Range {
  const middle = Math.max(0, Math.min(length - 1, Math.floor((start + end) / 2)));
  return [
    Math.max(0, Math.min(middle, Math.ceil(start))),
    Math.min(length, Math.max(middle + 1, Math.floor(end))),
  ];
}

/** The pixels that are surely within a cell. */
function inside({ origin, pitch, thickness, slack }: Axis, index: number, length: number): Range {
  const start = origin + index * pitch;
  return rangeOf(start + thickness + slack, start + pitch - slack, length);
}

/** The fraction of a rectangle's pixels that are of a kind. */
function shareIn(
  { width, kinds }: Sheet,
  kind: number,
  [left, right]: Range,
  [top, bottom]: Range,
): number {
  let count = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      count += +(kinds[row * width + column] === kind);
    }
  }
  return count / (right - left) / (bottom - top);
}

/** The fraction of a cell that is of a kind. */
function shareOfCell({ sheet, across, down }: Lattice, kind: number, cell: number): number {
  const columns = inside(across, cell % across.count, sheet.width);
  return shareIn(sheet, kind, columns, inside(down, Math.floor(cell / across.count), sheet.height));
}

/** The fraction of a cell's side that has a wall along it. */
function shareOfSide(lattice: Lattice, row: number, column: number, side: number): number {
  const { sheet, across, down, sheet: { width, height, wall } } = lattice;
  const isLevel = side === Direction.NORTH || side === Direction.SOUTH;
  const [{ origin, pitch, thickness, slack }, line] = isLevel
    ? [down, row + Math.max(0, ROW_STEP[side]!)]
    : [across, column + Math.max(0, COLUMN_STEP[side]!)];
  const start = origin + line * pitch;
  const reach = Math.min(slack, 1);
  const [first, end] = rangeOf(start - reach, start + thickness + reach, isLevel ? height : width);
  const along = isLevel ? inside(across, column, width) : inside(down, row, height);
  let most = 0;
  for (let at = first; at < end; at++) {
    const share = isLevel
      ? shareIn(sheet, wall, along, [at, at + 1])
      : shareIn(sheet, wall, [at, at + 1], along);
    most = Math.max(most, share);
  }
  return most;
}

/** Marks the ends, if just one open cell has green in it and just one has red. */
function markTints(draft: Draft, lattice: Lattice): void {
  const [green, red] = [GREEN, RED].map((kind) => {
    if (!lattice.sheet.kinds.includes(kind)) return [];
    const shares = Float32Array.from(
      draft.layout.cells,
      (byte, cell) => byte === SOLID ? 0 : shareOfCell(lattice, kind, cell),
    );
    // Colour may have bled into the cells beside a mark.
    const least = Math.max(0.1, shares.reduce((a, b) => Math.max(a, b)) * 0.6);
    return [...shares.keys()].filter((cell) => shares[cell]! > least);
  }) as [number[], number[]];
  if (green.length === 1) draft.mark("S", { cell: green[0]! });
  if (green.length === 1 && red.length === 1) draft.mark("F", { cell: red[0]! });
}

/** Reads cells whose walls are plainly thinner than they are, on each grid where all sides are clear. */
export function* readThinWalls(sheet: Sheet, columns?: number): Generator<Guess> {
  const axesOf = (profile: Profile, count: number): Axis[] => thinAxes(profile, sheet.blur, count);
  for (const lattice of findLattices(sheet, axesOf, columns)) {
    const [width, height] = [lattice.across.count, lattice.down.count];
    let isClear = true;
    const draft = draftOfWalls(width, height, (row, column, side) => {
      const share = isClear ? shareOfSide(lattice, row, column, side) : 1;
      isClear &&= share <= 0.4 || share >= 0.75;
      return share > 0.5;
    });
    // Where all cells are walled in, the lines are a grid over tiles.
    const isMaze = draft.gaps!.length <= Math.max(2, (width + height) / 3) &&
      draft.layout.cells.some((sides) => sides !== 0);
    if (!isClear || !isMaze) continue;
    markTints(draft, lattice);
    yield { draft, sheet, lattice, doubt: columns ? undefined : doubtAbout(lattice) };
  }
}

/** Reads tiles, on each grid that `allows` them where all are clear and some are walls. */
export function* readTiles(
  sheet: Sheet,
  columns: number | undefined,
  allows: (lattice: Lattice) => boolean = () => true,
): Generator<Guess> {
  const axesOf = (profile: Profile, count: number): Axis[] => tileAxes(profile, sheet.blur, count);
  for (const lattice of findLattices(sheet, axesOf, columns).filter(allows)) {
    const draft = new Draft({ width: lattice.across.count, height: lattice.down.count });
    const isClear = draft.layout.cells.every((_, cell, cells) => {
      const share = shareOfCell(lattice, sheet.wall, cell);
      cells[cell] = share > 0.5 ? SOLID : 0;
      return share <= 0.25 || share >= 0.75;
    });
    if (!isClear || !draft.layout.cells.includes(SOLID)) continue;
    draft.gaps = findBorderGaps(draft.layout);
    markTints(draft, lattice);
    yield { draft, sheet, lattice, doubt: columns ? undefined : doubtAbout(lattice) };
  }
}
