// A maze seen from above, as closed outlines. This is the only module that touches the library for
// offsetting, and it is loaded on demand.

import type { Pen } from "@clew/maze-canvas";
import {
  geometryFor,
  mergedWalls,
  type ShapeGeometry,
  trace,
  traceCircle,
} from "@clew/maze-canvas/internal";
import type { Point } from "@clew/maze-core";
import { DOWN, hasSide, type Layout, SOLID } from "@clew/maze-core/internal";
import {
  Clipper,
  ClipType,
  EndType,
  FillRule,
  JoinType,
  type PolyPath64,
  PolyTree64,
} from "clipper2-ts";
import { LIP } from "./sizes.ts";

/** A closed outline, in whole steps. What it bounds is to its left, if y is taken to grow upward. */
export type Ring = Point[];

/** The steps to a cell. The library works exactly, in whole numbers. */
export const STEPS = 4000;
/** In steps: how far a chord may be from its arc, and the least detail that an outline keeps. */
const [TOLERANCE, DETAIL] = [16, 2];
/** The tolerance that makes a round end half a hexagon. Finer ones give a hex maze thrice the faces. */
const HEXAGONAL = 1.0001 * (1 - Math.cos(Math.PI / 6));
/** In steps: how much tiles grow, so that two which meet at a corner overlap and do not just touch. */
const OVERLAP = 4;
/** How much of a passage's width the hole of a stair takes up. */
const STAIR_HOLE = 0.9;

/** What a pen draws, as lines through points. */
function splitLines(draw: (pen: Pen) => void): Point[][] {
  const lines: Point[][] = [];
  const at = (x: number, y: number): Point => ({
    x: Math.round(x * STEPS),
    y: Math.round(y * STEPS),
  });
  const lineTo = (x: number, y: number): void => void lines.at(-1)!.push(at(x, y));
  draw({
    moveTo: (x, y) => void lines.push([at(x, y)]),
    lineTo,
    arc(x, y, radius, start, end): void {
      const widest = 2 * Math.acos(Math.max(0.9, 1 - TOLERANCE / STEPS / radius));
      const chords = Math.ceil(Math.abs(end - start) / widest);
      for (let chord = 1; chord <= chords; chord++) {
        const angle = start + (end - start) * chord / chords;
        lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
    },
  });
  return lines;
}

/** The outlines of some cells together, grown by some steps. */
function aroundCells(geometry: ShapeGeometry, cells: number[], growth: number): Ring[] {
  const each = splitLines((pen) => geometry.traceCells(pen, cells));
  const together = Clipper.union(each, FillRule.NonZero);
  return Clipper.inflatePaths(together, growth, JoinType.Miter, EndType.Polygon);
}

/** Without the slivers that rounding leaves where two outlines nearly agree. */
function tidied(rings: Ring[]): Ring[] {
  return Clipper.simplifyPaths(rings, DETAIL).filter((ring) => ring.length > 2);
}

/** The outlines of a maze's walls, none of which touches another. `thickness` is a fraction of a cell. */
export function wallRings(layout: Layout, thickness: number): Ring[] {
  const geometry = geometryFor(layout.shape);
  if (layout.walls === "tiles") {
    const solid = [...layout.cells.keys()].filter((cell) => layout.cells[cell] === SOLID);
    return aroundCells(geometry, solid, OVERLAP);
  }
  const lines = splitLines((pen) => {
    for (const segment of mergedWalls(layout, geometry)) trace(pen, segment);
  });
  const end = geometry.isRectilinear ? EndType.Square : EndType.Round;
  const reach = thickness / 2 * STEPS;
  return tidied(Clipper.inflatePaths(lines, reach, JoinType.Miter, end, 2, HEXAGONAL * reach));
}

/**
 * The outlines of a plate for each floor, which lie clear of the walls'. A plate has the shape of its
 * mask, and a hole at the top of each stair.
 */
export function plateRings({ shape, cells, walls }: Layout, thickness: number): Ring[] {
  const geometry = geometryFor(shape);
  const wall = walls === "thin" ? thickness : 0;
  const under = (some: number[]): Ring[] =>
    tidied(aroundCells(geometry, some, (wall / 2 + LIP) * STEPS));
  const floors = Array.from({ length: shape.floors }, (): number[] => []);
  for (const cell of cells.keys()) floors[shape.floorOf(cell)]!.push(cell);
  const plates = floors.flatMap((floor) => {
    const shaped = under(floor.filter((cell) => walls === "tiles" || cells[cell] !== SOLID));
    // The pieces of a mask may be joined only by stairs, or across a wrapped rim.
    return shaped.filter(Clipper.isPositive).length === 1 ? shaped : under(floor);
  });
  const holes = splitLines((pen) =>
    cells.forEach((byte, cell) => {
      if (!shape.isStair(DOWN) || !hasSide(byte, DOWN)) return;
      traceCircle(pen, geometry.centreOf(cell), STAIR_HOLE * (geometry.room - wall / 2));
    })
  );
  return [...plates, ...holes.map((hole) => hole.slice(1).reverse())];
}

/** The areas between rings that do not touch, each as its outline and then its holes. */
export function groupPolygons(rings: Ring[]): Ring[][] {
  const tree = new PolyTree64();
  Clipper.booleanOpWithPolyTree(ClipType.Union, rings, null, tree, FillRule.EvenOdd);
  const childrenOf = (node: PolyPath64): PolyPath64[] =>
    Array.from({ length: node.count }, (_, index) => node.child(index));
  const within = (node: PolyPath64): Ring[][] =>
    childrenOf(node).flatMap((outline) => {
      const holes = childrenOf(outline);
      return [[outline, ...holes].map(({ poly }) => poly!), ...holes.flatMap(within)];
    });
  return within(tree);
}
