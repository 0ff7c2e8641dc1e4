// The rule of the page: a change keeps all that it can, says in one notice what it could not keep,
// and can be undone by Back.
//
// `keep` is the first two parts, and every change goes through it. The third holds because a setup
// is all that is on the page, and the studio gives the history one for each change.

import type { Maze } from "@clew/maze-core";
import { listed, NONE } from "@clew/maze-core/internal";
import { solverReason, withSolversFor } from "./constraints.ts";
import {
  altersMaze,
  counterpart,
  countWalls,
  type Edits,
  editsOn,
  keyOf,
  movedEnds,
  NO_EDITS,
  terrainOn,
} from "./edits.ts";
import { nameOf } from "./labels.ts";
import { mapCurrent, NO_WORK, type Setup, type Work } from "./setup.ts";
import { State } from "./state.ts";
import type { Subject } from "./subject.ts";

/** Two mazes that differ in a smaller fraction of their walls are one maze, as before and after braiding. */
const ANOTHER_MAZE = 0.25;

/** A change of what is on the page. */
export interface Change {
  /** What was there, if anything. */
  readonly before?: State;
  /** What is asked for, and its maze. */
  readonly setup: Setup;
  readonly subject: Subject;
  /** Whether the work in `setup` was made on the maze that was there, and not on its own. */
  readonly carries?: boolean;
}

/** Whether two mazes have mostly the same walls, where their boards overlap. */
function isAlike(a: Maze, b: Maze): boolean {
  if (a.shape.name !== b.shape.name || a.walls !== b.walls) return false;
  let [shared, differing] = [0, 0];
  for (let cell = 0; cell < a.cellCount; cell++) {
    const there = counterpart(cell, a.shape, b.shape);
    if (there === NONE || a.isSolid(cell) || b.isSolid(there)) continue;
    for (let side = 0; side < a.shape.sideCount; side++) {
      if (a.shape.neighbour(cell, side) === NONE || b.shape.neighbour(there, side) === NONE) {
        continue;
      }
      shared++;
      differing += +(a.isOpen(cell, side) !== b.isOpen(there, side));
    }
  }
  return differing < ANOTHER_MAZE * shared;
}

/** The work of a setup, which was made on the maze of `before`, as far as its own maze can take it. */
function carried(before: State, setup: Setup, subject: Subject): Work {
  const { edits, undo, redo } = setup;
  if (subject === before.subject) return setup;
  const [from, to] = [before.subject.board.shape, subject.board.shape];
  const keepsWalls = [edits, ...undo, ...redo].some(altersMaze) &&
    isAlike(before.subject.maze, subject.maze);
  const carry = (each: Edits): Edits => ({
    ...keepsWalls ? editsOn(each, from, subject.maze) : NO_EDITS,
    terrain: terrainOn(each.terrain, from, to),
  });
  const kept = carry(edits);
  // An undo that has nothing left to undo goes.
  const carryAll = (stack: readonly Edits[]): Edits[] =>
    stack.map(carry).filter((each, index, all) => keyOf(each) !== keyOf(all[index + 1] ?? kept));
  return {
    ...setup,
    edits: kept,
    undo: mapCurrent(undo, carryAll),
    redo: mapCurrent(redo, carryAll),
  };
}

/** The parts of some work that are not all there afterward, as a notice names them. */
function listLosses(work: Work, kept: Work): string[] {
  const painted = ({ terrain }: Edits): number =>
    terrain.reduce((sum, [count, cost]) => cost === 1 ? sum : sum + count, 0);
  const parts: [string, (work: Work) => number][] = [
    ["the walls that you edited", ({ edits }) => countWalls(edits)],
    ["the ends that you placed", ({ edits }) => movedEnds(edits).length],
    ["your terrain", ({ edits }) => painted(edits)],
    ["your walk", ({ walk }) => walk.length],
  ];
  return parts.filter(([, size]) => size(kept) < size(work))
    .map(([name, size]) => size(kept) > 0 ? `all of ${name}` : name);
}

/** Whether a walk is the same in another state: it has the same start, and each move its old cost. */
function keepsWalk(walk: readonly number[], before: State, after: State): boolean {
  if (walk.length === 0) return true;
  const [old, { maze }] = [before.maze, after];
  let [was, cell] = [old.entrance.cell, maze.entrance.cell];
  if (cell !== counterpart(was, old.shape, maze.shape)) return false;
  return (after.hasMazeOf(before) || isAlike(old, maze)) && walk.every((side) => {
    const isOpen = cell !== maze.exit.cell && maze.isOpen(cell, side);
    [was, cell] = [old.shape.neighbour(was, side), maze.shape.neighbour(cell, side)];
    return isOpen && (before.costs?.[was] ?? 1) === (after.costs?.[cell] ?? 1);
  });
}

/** What a change comes to, and a sentence for each thing that it could not keep. */
export function keep({ before, setup, subject, carries }: Change): [State, notices: string[]] {
  const { edits, undo, redo } = before && carries ? carried(before, setup, subject) : setup;
  const edited = new State({ ...setup, edits, undo, redo }, subject);
  const walk = before && carries && !keepsWalk(setup.walk, before, edited) ? [] : setup.walk;
  const returns = setup.displaced && !solverReason(setup.displaced, edited.choices);
  const wanted = returns ? { ...setup.settings, solver: setup.displaced! } : setup.settings;
  const [settings, replaced] = withSolversFor(wanted, edited.choices);
  const isDisplaced = edited.costs && settings.solver !== wanted.solver;
  const displaced = isDisplaced ? wanted.solver : returns ? undefined : setup.displaced;
  const after = new State({ ...edited.setup, settings, walk, displaced }, subject);

  const lost = !before
    ? []
    : carries
    ? listLosses(setup, after.setup)
    : listLosses(before.setup, { ...NO_WORK, edits: setup.undo.at(-1) ?? NO_EDITS }); // Undo may have them.
  const setAside = [...after.setAside].filter(([name]) => !before?.setAside.has(name));
  return [after, [
    ...setAside.map(([name, reason]) => `${nameOf(name)} is set aside for now. ${reason}`),
    ...replaced,
    ...lost.length > 0 ? [`This change could not keep ${listed(lost, "or")}.`] : [],
  ]];
}
