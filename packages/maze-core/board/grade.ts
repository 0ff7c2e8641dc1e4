// How hard a maze is, after McClendon, "The Complexity and Difficulty of a Maze" (2001).

import { IntList } from "../collections/int_list.ts";
import { distances } from "./distances.ts";
import { layoutOf, type Maze } from "./maze.ts";
import { countSides, firstSide, NONE, otherSides } from "./sides.ts";

/** What a person meets on the way through a maze. */
export interface Grade {
  /** The junctions on the shortest route. */
  readonly decisions: number;
  /** The sum, over the wrong turns off that route, of log2(1 + the cells behind the turn). */
  readonly difficulty: number;
}

/** The cells of a shortest route from the entrance to the exit; none if there is no route. */
function shortestRoute(maze: Maze): number[] {
  const toExit = distances(maze, maze.exit.cell);
  const route: number[] = [];
  let cell: number | undefined = maze.entrance.cell;
  for (let left = toExit[cell]!; left >= 0; left--) {
    route.push(cell!);
    cell = maze.neighbours(cell!).find((next) => toExit[next] === left - 1);
  }
  return route;
}

/** For each wrong turn off a route, how many cells are nearer to it than to any other. */
function cellsBehindTurns(maze: Maze, route: number[]): number[] {
  const { shape, cells } = layoutOf(maze);
  const ON_ROUTE = -2;
  const turnOf = new Int32Array(cells.length).fill(NONE);
  const counts: number[] = [];
  const reached = new IntList();
  for (const cell of route) turnOf[cell] = ON_ROUTE;
  // Nobody turns off at the exit.
  for (const cell of route.slice(0, -1)) reached.push(cell);
  for (let index = 0; index < reached.size; index++) {
    const cell = reached.at(index);
    for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      if (turnOf[next] !== NONE) continue;
      turnOf[next] = turnOf[cell] === ON_ROUTE ? counts.push(0) - 1 : turnOf[cell]!;
      counts[turnOf[next]!]!++;
      reached.push(next);
    }
  }
  return counts;
}

/** Grades a maze, in time proportional to its size. One that has no route has no grade. */
export function gradeMaze(maze: Maze): Grade | undefined {
  const { cells } = layoutOf(maze);
  const route = shortestRoute(maze);
  if (route.length === 0) return undefined;
  return {
    decisions: route.filter((cell) => countSides(cells[cell]!) > 2).length,
    difficulty: cellsBehindTurns(maze, route).reduce((sum, count) => sum + Math.log2(1 + count), 0),
  };
}
