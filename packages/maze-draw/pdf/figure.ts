// Fits a maze, with its pictures and its labels, into a space on a page.

import { arrangeFloors, type Box, geometryFor } from "@clew/maze-canvas/internal";
import { type Maze, OptionError } from "@clew/maze-core";
import { type Layout, layoutOf, phrase, sizeOf, theOption } from "@clew/maze-core/internal";
import { around, findOpenPart, type Size, sizeOfBox, turned } from "../print/boxes.ts";
import { checkPassable, type Framing, layOutPicture, type Picture } from "../print/picture.ts";
import type { Typeface } from "../text/typeface.ts";
import { type Label, placeLabels } from "./labels.ts";
import type { Look } from "./look.ts";
import { LEAST, type Measure } from "./warnings.ts";

/** A cell is printed no larger than this, in points, however small its maze. */
const MAX_CELL = 56;
/** A maze is turned if it is wider than this for its height, and would be this much larger. */
const [WIDE, WORTH_TURNING] = [1.5, 1.25];
/** Labels are made narrower until the maze keeps this fraction of the size that it has without them. */
const KEPT = 0.8;
/** Cells of a size that was asked for may be shrunk to this fraction of it, with a warning. */
const NEARLY = 0.9;
/** The ways to set labels, in the order that they are tried. `share` is their most of the space's width. */
const LABEL_STYLES = [
  { share: Infinity },
  { share: 0.4 },
  { share: 0.2, isSmall: true },
  { share: 0.5, isSmall: true, isAlong: true },
];
/** In ems. A label is not broken to less, so that a short word stays whole. */
const NARROWEST_LABEL = 4.5;

/** A maze to print. */
export interface Figure {
  readonly maze: Maze;
  readonly look: Look;
  readonly route?: ArrayLike<number>;
  /** Whether it is a small copy, whose walls keep to the printer's least whatever their share. */
  readonly isCopy?: boolean;
}

/** A figure at some size. */
export interface Fitted {
  readonly picture: Picture;
  readonly labels: readonly Label[];
  /** The size of their type, in points. */
  readonly labelSize: number;
  /** What it covers, in cells, and the points to a cell. */
  readonly box: Box;
  readonly scale: number;
  /** 1 if it is turned a quarter clockwise, -1 if anticlockwise, and else 0. */
  readonly turn: number;
  /** The thickness of its walls as a fraction of a cell, if one was asked for. */
  readonly wallShare?: number;
}

/** A small copy of a maze's look: no words or pictures, and walls in proportion to those it had. */
export function lookOfCopy(look: Look, wallShare: number | undefined): Look {
  const bare = { startPicture: undefined, finishPicture: undefined, key: "" };
  const sizes = { cellSize: undefined, wallThickness: undefined, wallShare };
  return { ...look, ...bare, ...sizes, startLabel: "", finishLabel: "" };
}

function boardOf(maze: Maze): Box | undefined {
  const layout = layoutOf(maze);
  return findOpenPart(layout, geometryFor(layout.shape));
}

function scaleOf(size: Size, { width, height }: Size): number {
  return Math.min(width / size.width, height / size.height);
}

/** The quarter turn that puts the entrance above the exit, or to its left. */
function chooseTurn({ shape, entrance, exit }: Layout): number {
  const [from, to] = [entrance, exit].map(({ cell }) => geometryFor(shape).centreOf(cell));
  const [right, down] = [to!.x - from!.x, to!.y - from!.y];
  const runsAcross = Math.abs(right) / shape.width > Math.abs(down) / shape.height;
  return (runsAcross ? right > 0 : down < 0) ? 1 : -1;
}

/** How large a maze can be in each space, before its labels and walls have had their say. */
export function createSizer({ maze, look }: Figure): (space: Size) => Framing & { scale: number } {
  const plain = { ...look, heatMap: false, costs: undefined };
  const board = boardOf(maze);
  const largest = look.cellSize ?? MAX_CELL;
  const sizes = new Map<string, Size>();
  const scaleIn = (space: Size, framing: Framing): number => {
    const key = JSON.stringify(framing);
    if (!sizes.has(key)) {
      sizes.set(key, sizeOfBox(layOutPicture(maze, plain, undefined, framing).box));
    }
    return scaleOf(sizes.get(key)!, framing.turn ? turned(space) : space);
  };
  const { width, height } = board ? sizeOfBox(board) : geometryFor(maze.shape);
  // Floors are rearranged instead, so that their names and their stairs stay upright.
  // A hidden picture is hard to recognise on its side.
  const mayTurn = (look.turn ?? !layoutOf(maze).fillsRoute) && width > WIDE * height &&
    maze.floors === 1;
  const sideways = { board, turn: mayTurn ? chooseTurn(layoutOf(maze)) : 0 };
  return (space) => {
    const upright = { board, floorsPerRow: arrangeFloors(maze.shape, space) };
    const gain = mayTurn
      ? Math.min(largest, scaleIn(space, sideways)) / scaleIn(space, upright)
      : 0;
    const framing = gain > (look.cellSize ? 1 : WORTH_TURNING) ? sideways : upright;
    return { ...framing, scale: Math.min(largest, scaleIn(space, framing)) };
  };
}

/** The least of each thing in a figure that may be too small to print or to read, in points. */
export function measureFigure({ picture, scale, labels, labelSize }: Fitted): [Measure, number][] {
  return [
    ["passage", picture.passage * scale],
    ["line", picture.thinnest * scale],
    ["digit", picture.digit * scale],
    ["type", labels.length > 0 ? labelSize : Infinity],
  ];
}

/** A figure as large as fits a space. `defaultLabel` is the size of its labels, if they do not crowd it. */
export function fitted(
  figure: Figure,
  frame: Size,
  typeface: Typeface,
  defaultLabel: number,
): Fitted {
  const { maze, look, route, isCopy } = figure;
  const layout = layoutOf(maze);
  const { scale: bare, turn = 0, ...framing } = createSizer(figure)(frame);
  const isTurned = turn !== 0;
  const space = isTurned ? turned(frame) : frame;
  const largest = ({ box }: Fitted): number => scaleOf(sizeOfBox(box), space);

  const withLabels = ({ share, isSmall, isAlong }: typeof LABEL_STYLES[number]): Fitted => {
    const labelSize = isSmall ? LEAST.type : defaultLabel;
    const ems = Math.max(NARROWEST_LABEL, share * frame.width / labelSize);
    const [entrance, exit] = [look.startLabel, look.finishLabel].map((text = "") =>
      typeface.wrapped(text, ems)
    );
    const at = (scale: number): Fitted => {
      const wallShare = look.wallThickness ? look.wallThickness / scale : look.wallShare;
      const thinnest = Math.min(1.001 * LEAST.line / scale, !isCopy && wallShare || Infinity);
      const picture = layOutPicture(maze, { ...look, route }, wallShare, {
        ...framing,
        turn,
        thinnest,
      });
      const texts = { entrance: entrance!, exit: exit! };
      const labels = placeLabels(layout, picture, texts, labelSize / scale, {
        along: !!isAlong,
        isTurned,
      });
      const box = labels.map(({ box }) => box).reduce(around, picture.box);
      return { picture, labels, labelSize, box, scale, turn, wallShare };
    };
    // Labels and walls have sizes of their own, so their share of the space depends on the scale.
    let fit = at(look.cellSize ?? bare);
    for (let round = 0; round < 8 && !look.cellSize && largest(fit) < fit.scale; round++) {
      fit = at(0.995 * largest(fit));
    }
    return fit;
  };

  const sizeOfFit = (fit: Fitted): number => Math.min(fit.scale, largest(fit));
  const wanted = look.cellSize ?? KEPT * bare;
  let best = withLabels(LABEL_STYLES[0]!);
  for (const style of best.labels.length > 0 ? LABEL_STYLES.slice(1) : []) {
    if (sizeOfFit(best) >= wanted) break;
    const other = withLabels(style);
    if (sizeOfFit(other) > sizeOfFit(best)) best = other;
  }
  const scale = sizeOfFit(best);
  if (look.cellSize && scale < NEARLY * look.cellSize) {
    const most = Math.floor(10 * scale) / 10;
    const help = phrase`reduce ${theOption("cellSize")} to about ${most}pt, or leave it out`;
    throw new OptionError(
      phrase`Cannot fit a maze of ${sizeOf(layout.shape)} on the page: ${help}`,
    );
  }
  if (look.wallThickness) checkPassable(best.picture);
  return { ...best, scale, labelSize: best.labelSize * scale / best.scale };
}
