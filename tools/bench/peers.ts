// The peers' side of each job. Turning their answers into a Maze, to check them, is not timed.

import { Maze } from "@clew/maze-core";
import sbj42 from "@sbj42/maze-generator";
import backtrack from "@sbj42/maze-generator-backtrack";
import prim from "@sbj42/maze-generator-prim";
import EasyStar from "easystarjs";
import PF from "pathfinding";
import { Map as RotMap } from "rot-js";
import { checkPerfect, checkShortest, searchBoard } from "./boards.ts";
import { type Contestant, type Trial, trial } from "./measure.ts";

interface Sbj42Maze {
  cell(x: number, y: number): { east(): boolean; south(): boolean };
}

function sbj42Trial(generator: unknown, side: number): Trial {
  return trial((): Sbj42Maze => sbj42.generate(side, side, { generator }), (theirs) => {
    const maze = new Maze({ width: side, height: side });
    for (let cell = 0; cell < maze.cellCount; cell++) {
      const sides = theirs.cell(cell % side, Math.floor(cell / side));
      if (sides.east()) maze.openWall(cell, cell + 1);
      if (sides.south()) maze.openWall(cell, cell + side);
    }
    checkPerfect(maze, side * side);
  });
}

function rotTrial(kind: "EllerMaze" | "DividedMaze", side: number): Trial {
  const size = 2 * side + 1;
  return trial(() => {
    const walls = new Uint8Array(size * size);
    new RotMap[kind](size, size).create((x, y, wall) => walls[y * size + x] = wall);
    return walls;
  }, (walls) => {
    const maze = new Maze({ width: size, height: size, walls: "tiles" });
    maze.setEntrance(size + 1);
    maze.setExit(size + 1);
    walls.forEach((wall, cell) => maze.setSolid(cell, wall === 1));
    checkPerfect(maze, 2 * side * side - 1);
  });
}

type Spot = [x: number, y: number];

/** A search over the same board as rows of 0 and 1, which is the form that the peers take. */
function searchTrial(
  board: string,
  find: (rows: number[][], from: Spot, to: Spot) => Spot[],
): Trial {
  const maze = searchBoard(board);
  const { width, height } = maze;
  const rows = Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => +maze.isSolid(y * width + x)),
  );
  const spot = (cell: number): Spot => [cell % width, Math.floor(cell / width)];
  return trial(
    () => find(rows, spot(maze.entrance.cell), spot(maze.exit.cell)),
    (path) => checkShortest(maze, path.map(([x, y]) => y * width + x)),
  );
}

export const PEERS: Record<string, Contestant> = {
  "@sbj42/maze-generator-backtrack": (side) => sbj42Trial(backtrack, +side),
  "@sbj42/maze-generator-prim": (side) => sbj42Trial(prim, +side),
  "rot-js EllerMaze": (side) => rotTrial("EllerMaze", +side),
  "rot-js DividedMaze": (side) => rotTrial("DividedMaze", +side),

  pathfinding: (board) =>
    searchTrial(
      board,
      (rows, from, to) => new PF.AStarFinder().findPath(...from, ...to, new PF.Grid(rows)),
    ),

  easystarjs: (board) =>
    searchTrial(board, (rows, from, to) => {
      const finder = new EasyStar.js();
      let found: Spot[] = [];
      finder.setGrid(rows);
      finder.setAcceptableTiles([0]);
      finder.enableSync();
      finder.findPath(...from, ...to, (path) => found = path.map(({ x, y }) => [x, y]));
      finder.calculate();
      return found;
    }),
};
