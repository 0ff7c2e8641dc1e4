// A dungeon is a maze with rooms, of which only the shortest ways between the rooms are kept.

import { OptionError } from "@clew/maze-core";
import {
  blankLayout,
  countSides,
  firstSide,
  hasSide,
  type Layout,
  layoutOf,
  NONE,
  Sfc32,
  shuffle,
  SOLID,
} from "@clew/maze-core/internal";
import { roomMap } from "../board/rooms.ts";
import { Generation } from "../generation.ts";
import {
  countCells,
  createZoneTest,
  findLongestRoute,
  listPassages,
  openPassage,
  spaceEvenly,
  toPlan,
} from "./lattice.ts";
import { findLinks } from "./links.ts";
import type { LevelSettings } from "./options.ts";
import type { Plan } from "./plan.ts";
import { chooseRoomCells } from "./room_sizes.ts";

function startMaze(settings: LevelSettings, seed: string): Generation {
  const [rooms, { algorithm, width, height, corridor }] = [chooseRoomCells(settings), settings];
  try {
    return new Generation({ ...countCells(settings), algorithm, rooms, seed });
  } catch (cause) {
    if (!(cause instanceof OptionError) || cause.option !== "rooms") throw cause;
    // The maze's own message counts cells, and a level's options count tiles.
    const side = (corridor + 1) * rooms.min - 1;
    throw new OptionError(
      `Cannot fit ${rooms.count} rooms of ${side} x ${side} tiles or more in a level of ${width} x ${height}`,
      { option: "rooms.count", given: rooms.count, cause },
    );
  }
}

/** Closes each dead end, and then whatever that leaves as a dead end. */
function removeDeadEnds({ shape, cells }: Layout, ends: Iterable<number>): void {
  for (let cell of ends) {
    while (countSides(cells[cell]!) === 1) {
      const side = firstSide(cells[cell]!);
      shape.unlink(cells, cell, side);
      cell = shape.across(cell, side);
    }
  }
}

/** Adds the maze's own passages back wherever they lead to unused cells, and keeps a fraction of their dead ends. */
function addDeadEnds(dungeon: Layout, maze: Layout, share: number, random: Sfc32): void {
  const { shape, cells } = dungeon;
  const queue = Array.from(cells.keys()).filter((cell) => cells[cell] !== 0);
  for (const cell of queue) {
    for (let side = 0; side < 4; side++) {
      if (!hasSide(maze.cells[cell]!, side) || cells[shape.across(cell, side)] !== 0) continue;
      queue.push(shape.link(cells, cell, side));
    }
  }
  const deadEnds = queue.filter((cell) => countSides(cells[cell]!) === 1);
  shuffle(random, deadEnds);
  removeDeadEnds(dungeon, deadEnds.slice(Math.round(share * deadEnds.length)));
}

/** Returns nothing if the longest route passes too few rooms for the locks. */
export function planDungeon(settings: LevelSettings, seed: string): Plan | undefined {
  const run = startMaze(settings, seed);
  const [maze, { rooms }, random] = [layoutOf(run.run()), run, new Sfc32(seed, 7)];
  const { shape } = maze;
  const roomAt = roomMap(shape, rooms);

  // A corridor can leave a room anywhere, and then follows the maze.
  const canGrow = (cell: number, side: number): boolean =>
    roomAt[cell] !== 0 || hasSide(maze.cells[cell]!, side);
  const { tree, spare, parents } = findLinks(shape, roomAt, rooms.length, canGrow, random);
  const dungeon = blankLayout(shape, "thin");
  const { cells } = dungeon;
  for (let cell = 0; cell < cells.length; cell++) {
    if (parents[cell] !== NONE) openPassage(dungeon, cell, parents[cell]!);
    for (let side = 0; roomAt[cell] !== 0 && side < 4; side++) {
      if (roomAt[shape.neighbour(cell, side)] === roomAt[cell]) shape.link(cells, cell, side);
    }
  }
  for (const { cell, next } of tree) openPassage(dungeon, cell, next);

  // With no loops yet, each doorway on a route is the only way on.
  const route = findLongestRoute(dungeon, rooms.map(({ x, y }) => shape.cellIn(shape.flip(y), x)));
  const doorways = listPassages(route)
    .filter(([cell, next]) => roomAt[cell] === 0 && roomAt[next] !== 0);
  if (doorways.length < settings.locks) return undefined;
  const locks = spaceEvenly(doorways, settings.locks);

  const isSameZone = createZoneTest(dungeon, locks);
  const loops = spare.filter(({ cell, next }) => isSameZone(cell, next));
  for (const { cell, next } of loops.slice(0, Math.round(settings.loops * loops.length))) {
    openPassage(dungeon, cell, next);
  }
  removeDeadEnds(dungeon, cells.keys());
  if (settings.deadEnds > 0) addDeadEnds(dungeon, maze, settings.deadEnds, random);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] ||= SOLID;
  return toPlan(dungeon, settings, { origin: route[0]!, locks, rooms });
}
