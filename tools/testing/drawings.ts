// Reads back what an SVG or a PDF draws, with none of the code that wrote it.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import type { Maze, Point } from "@clew/maze-core";
import { type Geometry, geometryOf, type Segment } from "@clew/maze-canvas";

/** One painted path, in cells, as lines with points close together. */
export interface Ink {
  readonly color: string;
  readonly isFilled: boolean;
  readonly strokes: Point[][];
}

const NEAR = 0.02;

/** Builds strokes from the commands of a path. */
export class Tracer {
  strokes: Point[][] = [];

  get at(): Point {
    return this.strokes.at(-1)!.at(-1)!;
  }

  move(x: number, y: number): void {
    this.strokes.push([{ x, y }]);
  }

  line(x: number, y: number): void {
    const { at } = this;
    this.#follow(Math.hypot(x - at.x, y - at.y), (t) => between(at, { x, y }, t));
  }

  /** SVG's short arc, whose centre lies to the right of its chord if `sweep` is 1. */
  arc(radius: number, sweep: number, x: number, y: number): void {
    const { at } = this;
    const chord = Math.hypot(x - at.x, y - at.y);
    const turn = (sweep ? 2 : -2) * Math.asin(Math.min(1, chord / 2 / radius));
    const start = Math.atan2(y - at.y, x - at.x) - turn / 2 - Math.sign(turn) * Math.PI / 2;
    const centre = { x: at.x - radius * Math.cos(start), y: at.y - radius * Math.sin(start) };
    this.#follow(chord, (t) => onArc(centre, radius, start + t * turn));
  }

  /** A canvas's arc. */
  round(centre: Point, radius: number, start: number, end: number): void {
    const turn = end - start;
    this.#follow(radius * Math.abs(turn), (t) => onArc(centre, radius, start + t * turn));
  }

  curve(handles: Point[]): void {
    const points = [this.at, ...handles];
    const reduce = (list: Point[], t: number): Point =>
      list.length === 1
        ? list[0]!
        : reduce(list.slice(1).map((point, index) => between(list[index]!, point, t)), t);
    this.#follow(apart(points[0]!, points[3]!), (t) => reduce(points, t));
  }

  #follow(length: number, pointAt: (share: number) => Point): void {
    const pieces = Math.ceil(length / 0.07) | 1;
    for (let piece = 1; piece <= pieces; piece++) {
      this.strokes.at(-1)!.push(pointAt(piece / pieces));
    }
  }
}

function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function onArc({ x, y }: Point, radius: number, angle: number): Point {
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
}

/** The paths of an SVG. */
export function inksOfSvg(svg: string): Ink[] {
  return [...svg.matchAll(/<path [^>]*fill="([^"]*)"(?: stroke="([^"]*)")?[^>]* d="([^"]*)"/g)].map(
    ([, fill, stroke, path]) => {
      const tracer = new Tracer();
      for (const [, command, text] of path!.matchAll(/([MLA])([^MLA]*)/g)) {
        const [a, b, , , sweep, x, y] = text!.split(" ").map(Number);
        if (command === "A") tracer.arc(a!, sweep!, x!, y!);
        else tracer[command === "M" ? "move" : "line"](a!, b!);
      }
      return { color: stroke ?? fill!, isFilled: !stroke, strokes: tracer.strokes };
    },
  );
}

/** A maze on a page of a PDF: its paths, and the matrix that takes cells to points. */
export interface PdfPicture {
  readonly matrix: number[];
  readonly inks: Ink[];
}

function streamsOfPdf(bytes: Uint8Array): string[] {
  const file = Buffer.from(bytes).toString("latin1");
  return [...file.matchAll(/\/Length (\d+)[^>]*>>\s*stream\n/g)].map((found) => {
    const start = found.index + found[0].length;
    return inflateSync(bytes.subarray(start, start + Number(found[1]))).toString("latin1");
  });
}

/** How the stream of a maze starts: with its matrix. */
const PICTURE = /^q ([-\d. ]+) cm 1 j/;

const isPicture = (stream: string): boolean => PICTURE.test(stream);
const matrixOf = (stream: string): number[] => PICTURE.exec(stream)![1]!.split(" ").map(Number);

/** The mazes of a PDF, in order. */
export function picturesOfPdf(bytes: Uint8Array): PdfPicture[] {
  return streamsOfPdf(bytes).filter(isPicture).map((stream) => ({
    matrix: matrixOf(stream),
    get inks(): Ink[] {
      return inksOfStream(stream);
    },
  }));
}

function inksOfStream(stream: string): Ink[] {
  const inks: Ink[] = [];
  let [color, tracer] = ["", new Tracer()];
  for (const [, operands, operator] of stream.matchAll(/([-\d.\s]*)([a-zA-Z]+)/g)) {
    const n = operands!.trim().split(/\s+/).map(Number);
    if (operator === "m" || operator === "l") {
      tracer[operator === "m" ? "move" : "line"](n[0]!, n[1]!);
    } else if (operator === "c") tracer.curve([0, 2, 4].map((i) => ({ x: n[i]!, y: n[i + 1]! })));
    else if (operator === "rg" || operator === "g") {
      if (operator === "g") n.push(n[0]!, n[0]!);
      color = `#${
        n.map((level) => Math.round(255 * level).toString(16).padStart(2, "0")).join("")
      }`;
    } else if (/^[SfB]$/.test(operator!)) {
      inks.push({ color, isFilled: operator !== "S", strokes: tracer.strokes });
      tracer = new Tracer();
    }
  }
  return inks;
}

function pointOn(edge: Segment, share: number): Point {
  return edge.type === "line"
    ? between(edge.from, edge.to, share)
    : onArc(edge.centre, edge.radius, edge.start + share * (edge.end - edge.start));
}

/** Whether a point is within `NEAR` of some lines. */
export function touches(strokes: Point[][], point: Point): boolean {
  return strokes.some((stroke) =>
    stroke.some((to, index) => {
      const from = stroke[index - 1];
      if (!from || Math.abs(to.x - point.x) > 1.5 || Math.abs(to.y - point.y) > 1.5) return false;
      const dot = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
      const share = Math.max(0, Math.min(1, dot / (apart(from, to) ** 2 || 1)));
      return apart(between(from, to, share), point) < NEAR;
    })
  );
}

/** As `touches`, for many points: it files each piece of the lines under the squares that it nears. */
function touching(strokes: Point[][]): (point: Point) => boolean {
  const squares = new Map<string, Point[][]>();
  const linesNear = (a: number, b: number): number[] => {
    const first = Math.floor(Math.min(a, b) - NEAR);
    return Array.from({ length: Math.max(a, b) + NEAR - first + 1 }, (_, at) => first + at);
  };
  for (const stroke of strokes) {
    stroke.slice(1).forEach((to, index) => {
      const from = stroke[index]!;
      for (const x of linesNear(from.x, to.x)) {
        for (const y of linesNear(from.y, to.y)) {
          const pieces = squares.get(`${x} ${y}`) ?? [];
          if (pieces.push([from, to]) === 1) squares.set(`${x} ${y}`, pieces);
        }
      }
    });
  }
  return (point) =>
    touches(squares.get(`${Math.floor(point.x)} ${Math.floor(point.y)}`) ?? [], point);
}

/** Whether a point is inside some outlines, by the count of their windings round it. */
export function encloses(strokes: Point[][], { x, y }: Point): boolean {
  let windings = 0;
  for (const stroke of strokes) {
    stroke.forEach((to, index) => {
      const from = stroke.at(index - 1)!;
      if (from.y <= y === to.y <= y) return;
      const crossing = between(from, to, (y - from.y) / (to.y - from.y));
      if (crossing.x > x) windings += Math.sign(to.y - from.y);
    });
  }
  return windings !== 0;
}

/** Checks that some ink is on every wall of a maze, and nowhere else. */
export function assertWalls(maze: Maze, inks: Ink[]): void {
  const [geometry, { shape }] = [geometryOf(maze), maze];
  const strokes = inks.flatMap((ink) => ink.strokes);
  const cells = Array.from({ length: maze.cellCount }, (_, cell) => cell);
  assert.ok(inks.length > 0 && inks.every((ink) => ink.isFilled === (maze.walls === "tiles")));
  if (maze.walls === "tiles") {
    const filled = cells.filter((cell) => encloses(strokes, geometry.centreOf(cell)));
    return assert.deepEqual(filled, cells.filter((cell) => maze.isSolid(cell)));
  }
  const isInked = touching(strokes);
  const walls: Point[][] = [];
  for (const cell of cells.filter((cell) => !maze.isSolid(cell))) {
    for (const side of [0, 1, 2, 3, 4, 5].filter((side) => shape.hasSide(cell, side))) {
      const edge = geometry.edgeOf(cell, side);
      const isGap = [maze.entrance, maze.exit].some((end) => end.cell === cell && end.gap === side);
      const isWall = !maze.isOpen(cell, side) && !isGap;
      for (const share of [0.15, 0.5, 0.85]) {
        assert.equal(isInked(pointOn(edge, share)), isWall, `cell ${cell}, side ${side}`);
      }
      if (isWall) walls.push(Array.from({ length: 9 }, (_, index) => pointOn(edge, index / 8)));
    }
  }
  const isOnWall = touching(walls);
  assert.deepEqual(strokes.flat().find((point) => !isOnWall(point)), undefined);
}

/** The cells that a line passes through, in order. Its very ends may lie in the rim. */
function cellsAlong(geometry: Geometry, stroke: Point[]): number[] {
  const cells = stroke.slice(1, -1).map((point) => geometry.cellAt(point) ?? -1);
  return cells.filter((cell, index) => cell !== cells[index - 1]);
}

/** Checks that some ink is one line through the cells of a route, from gap to gap. */
export function assertRouteDrawn(maze: Maze, route: ArrayLike<number>, inks: Ink[]): void {
  const geometry = geometryOf(maze);
  const strokes = inks.flatMap((ink) => ink.strokes);
  assert.equal(strokes.length, Math.min(1, route.length));
  if (route.length === 0) return;
  const [stroke] = strokes as [Point[]];
  assert.deepEqual(cellsAlong(geometry, stroke), Array.from(route));
  for (const [{ cell, gap }, at] of [[maze.entrance, 0], [maze.exit, -1]] as const) {
    const door = gap === null ? geometry.centreOf(cell) : pointOn(geometry.edgeOf(cell, gap), 0.5);
    assert.ok(apart(door, stroke.at(at)!) < NEAR);
  }
}

/** The pages of a PDF, its lines of text, and its thinnest line and smallest type, in points. */
export function measuresOfPdf(
  bytes: Uint8Array,
): Record<"pages" | "texts" | "line" | "type", number> {
  const streams = streamsOfPdf(bytes);
  const numbersBefore = (operator: string, stream: string): number[] =>
    [...stream.matchAll(new RegExp(`([\\d.]+) ${operator}\\s`, "g"))].map(([, number]) => +number!);
  const widths = streams.filter(isPicture).flatMap((stream) => {
    const [a, b] = matrixOf(stream);
    return numbersBefore("w", stream).map((width) => width * Math.hypot(a!, b!));
  });
  const sizes = streams.flatMap((stream) =>
    /^q BT/.test(stream) ? numbersBefore("Tf", stream) : []
  );
  const pages = new TextDecoder("latin1").decode(bytes).match(/\/Type \/Page\s/g)!.length;
  return { pages, texts: sizes.length, line: Math.min(...widths), type: Math.min(...sizes) };
}
