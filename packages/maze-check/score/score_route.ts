import { Maze, OptionError, type RowAndColumn } from "@clew/maze-core";
import { checkObject, listed, refuse } from "@clew/maze-core/internal";
import { countShortest, type Course, courseOfMaze, LETTERS, refuseMaze } from "./course.ts";
import { courseOfCells, courseOfTiles, type MazeLine } from "./from_line.ts";

/** A predicted route, in one of three forms. It may have other fields too, such as its `seed`. */
export interface Prediction {
  /** The cells from the entrance to the exit, both included. */
  readonly route?: ArrayLike<number>;
  /** The tiles from the entrance to the exit, both included, with any gaps in the outer wall. */
  readonly tileRoute?: readonly RowAndColumn[];
  /** On squares, a letter for each move from the entrance: N, E, S or W, or U or D for a stair. */
  readonly moves?: string;
}

/** How good a predicted route is. */
export interface RouteScore {
  /** Whether it starts at the entrance, and each move goes through an open side. */
  readonly legal: boolean;
  /** Whether it is legal, and ends at the exit. */
  readonly reachesExit: boolean;
  /** Whether it reaches the exit, and no route has fewer moves. */
  readonly shortest: boolean;
  /**
   * The route's first mistake, or `null` if the route reaches the exit. `move` counts from 1, and
   * is 0 if the route starts in the wrong place.
   */
  readonly firstError: { readonly move: number; readonly reason: string } | null;
  /** How many more moves it has than a shortest route, or `null` if it does not reach the exit. */
  readonly extraMoves: number | null;
  /** Whether the moves are counted in cells or in tiles. */
  readonly unit: "cells" | "tiles";
}

const FORMS = ["route", "tileRoute", "moves"] as const;
type Form = typeof FORMS[number];

function chooseCourse(maze: Maze | MazeLine, form: Form): Course {
  if (!(maze instanceof Maze)) {
    return form === "tileRoute" || form === "moves" && !maze.edges
      ? courseOfTiles(maze, form)
      : courseOfCells(maze, form);
  }
  if (form === "tileRoute" && !maze.shape.can.tiles) {
    refuseMaze(form, "this board cannot be made of tiles; give a route");
  }
  return courseOfMaze(form === "tileRoute" ? maze.toTiles() : maze);
}

/** The places that a prediction passes, with -1 for any that is off the board. */
function listPlaces({ route, tileRoute, moves }: Prediction, form: Form, course: Course): number[] {
  if (form === "route") {
    const cells = Array.isArray(route) || ArrayBuffer.isView(route) ? Array.from(route!) : [];
    if (cells.length === 0 || !cells.every(Number.isInteger)) {
      refuse(form, route, "a list of the numbers of cells");
    }
    return cells.map((cell) => cell >= 0 && cell < course.size ? cell : -1);
  }
  if (form === "tileRoute") {
    const isTile = (tile: RowAndColumn): boolean =>
      [tile?.row, tile?.column, tile?.floor ?? 0].every(Number.isInteger);
    if (!Array.isArray(tileRoute) || tileRoute.length === 0 || !tileRoute.every(isTile)) {
      refuse(form, tileRoute, "a list of { row, column }");
    }
    return tileRoute.map(({ row, column, floor }) => course.locate!(row, column, floor));
  }
  const letters = typeof moves === "string" ? moves.toUpperCase().replace(/[\s,]/g, "") : undefined;
  if (letters === undefined || /[^NESWUD]/.test(letters)) {
    refuse(form, moves, "text made of the letters N, E, S and W");
  }
  if (!course.beyond) {
    refuseMaze(
      form,
      "moves need a maze of plain squares whose line has the field cells; give a route instead",
    );
  }
  const places = [course.entrance];
  for (const letter of letters) {
    places.push(places.at(-1)! < 0 ? -1 : course.beyond(places.at(-1)!, LETTERS.indexOf(letter)));
  }
  return places;
}

function findIllegalMove(places: number[], course: Course): RouteScore["firstError"] {
  if (places[0] !== course.entrance) {
    return { move: 0, reason: "it does not start at the entrance" };
  }
  const move = places.findIndex((place, index) =>
    index > 0 && !course.neighbours(places[index - 1]!).includes(place)
  );
  if (move < 0) return null;
  const [from, to] = [places[move - 1]!, places[move]!];
  if (to < 0) return { move, reason: "it leaves the board" };
  const touches = course.beyond &&
    [...LETTERS].some((_, side) => course.beyond!(from, side) === to);
  return {
    move,
    reason: touches
      ? "it goes through a wall"
      : course.beyond
      ? "it does not go to a neighbour"
      : "no passage leads there",
  };
}

/**
 * Scores one predicted route, as `clew score` does for a whole set.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { scoreRoute } from "@clew/maze-check";
 * import { Maze } from "@clew/maze-core";
 *
 * const maze = Maze.parse("e.\n#x");
 * assert.equal(scoreRoute(maze, { moves: "EWES" }).extraMoves, 2);
 * assert.deepEqual(scoreRoute(maze, { route: [0, 2, 3] }).firstError, { move: 1, reason: "it goes through a wall" });
 * ```
 *
 * @param maze A maze, or a parsed line of a data set.
 * @param prediction The route. If it has several forms, the first of `route`, `tileRoute` and `moves` counts.
 * @throws {OptionError} If the prediction is malformed, or the maze lacks what its form needs.
 */
export function scoreRoute(maze: Maze | MazeLine, prediction: Prediction): RouteScore {
  checkObject("maze", maze);
  checkObject("prediction", prediction);
  const form = FORMS.find((name) => (prediction[name] ?? undefined) !== undefined);
  if (!form) {
    throw new OptionError(`Cannot score the prediction: it has no ${listed(FORMS, "or")}`, {
      option: "prediction",
    });
  }
  const course = chooseCourse(maze, form);
  const places = listPlaces(prediction, form, course);
  const [illegal, moves] = [findIllegalMove(places, course), places.length - 1];
  const firstError = illegal ??
    (places.at(-1) === course.exit ? null : { move: moves, reason: "it does not end at the exit" });
  const extraMoves = firstError ? null : moves - countShortest(course)!;
  return {
    legal: !illegal,
    reachesExit: !firstError,
    shortest: extraMoves === 0,
    firstError,
    extraMoves,
    unit: course.unit,
  };
}
