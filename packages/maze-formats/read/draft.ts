import {
  type Endpoint,
  type Maze,
  MultipleEntranceError,
  MultipleExitError,
  NoEntranceError,
  NoExitError,
  type Shape,
  type ShapeOptions,
} from "@clew/maze-core";
import {
  blankLayout,
  createShape,
  endpoint,
  findNearest,
  type Layout,
  mazeOf,
  openAllSides,
  phrase,
  resolveOpenCells,
  SOLID,
} from "@clew/maze-core/internal";
import { askFor, hint } from "./options.ts";
import { AmbiguousMazeError, doubt, placeOf, type Reading } from "./ambiguity.ts";

/** Where a file has a letter or a digit that may mark an end. */
export interface Mark {
  readonly cell: number;
  locate?(): { line?: number; column?: number };
}

/** An opening in the outer wall: the end that it would be and, if it is wide, all its tiles. */
export interface Gap extends Endpoint {
  readonly span?: readonly number[];
}

/** More marks than this of one kind are no goal area, and only the first few make the message. */
const MAX_MARKS = 1 << 16;

/**
 * The first cell of a row, and how many it has: the rings of a round board differ in that. The rows
 * of each floor follow those of the one below.
 */
export function spanOfRow(shape: Shape, row: number): [first: number, length: number] {
  const firstOf = (row: number): number =>
    row < shape.height * shape.floors
      ? shape.cellIn(row % shape.height, 0, Math.floor(row / shape.height))
      : shape.cellCount;
  return [firstOf(row), firstOf(row + 1) - firstOf(row)];
}

/** A maze as a reader finds it: a board, and whatever in the file may stand for its ends. */
export class Draft {
  readonly layout: Layout;
  /** The openings in the outer wall, where the format counts those as ends. */
  gaps: Gap[] | undefined;
  /** Why the gaps may not be the ends that are meant, if there is a reason. */
  gapsInDoubt: string | undefined;
  readonly #marks = new Map<string, Mark[]>();

  constructor(board: ShapeOptions, walls: Layout["walls"] = "tiles") {
    this.layout = blankLayout(createShape(board), walls);
  }

  /**
   * Notes a marker: one of S A P 2 for a start, of G F B X 3 . for a goal, or E, which is either. A
   * symbol that the options name is < for a start or > for a goal, and comes before all those.
   */
  mark(symbol: string, mark: Mark): void {
    const marks = this.#marks.get(symbol) ?? [];
    if (marks.length < MAX_MARKS) this.#marks.set(symbol, marks).get(symbol)!.push(mark);
  }

  /** Settles the ends, and makes the maze. */
  finish(reading: Reading): Maze {
    const { from, to, onNoEnd } = reading;
    const { layout } = this;
    if (layout.walls === "tiles") openAllSides(layout);
    const hasStart = [..."SAP2<"].some((symbol) => this.#marks.has(symbol));
    let starts = from === undefined
      ? this.#marked("from", this.#marks.has("<") ? "<" : hasStart ? "SAP2" : "E")
      : resolveOpenCells(layout, from, "from");
    let goals = to === undefined
      ? this.#marked("to", this.#marks.has(">") ? ">" : hasStart ? "EGFBX3." : "GFBX3")
      : resolveOpenCells(layout, to, "to");

    // Two gaps are the two ends. With one end known, the other is the gap that is not it.
    const gaps = this.gaps?.map(({ cell }) => cell) ?? [];
    const other = (known: number[]): number[] =>
      gaps.filter((cell, index) =>
        !(this.gaps![index]!.span ?? [cell]).some((each) => known.includes(each))
      );
    const wasMarked = starts.length > 0 && goals.length > 0;
    if (starts.length === 0 && gaps.length === 2 && other(goals).length === 2) {
      if (goals.length === 0 || to !== undefined) starts = gaps.slice(0, 1);
    } else if (starts.length === 0 && goals.length > 0 && other(goals).length === 1) {
      starts = other(goals);
    }
    if (goals.length === 0 && starts.length > 0) {
      if (other(starts).length === 1) goals = other(starts);
      else if (gaps.length === 2 && (from !== undefined || gaps[0] === gaps[1])) {
        goals = gaps.slice(1);
      }
    }
    if (!wasMarked && starts.length > 0 && goals.length > 0 && this.gapsInDoubt) {
      const [first, last] = [starts[0]!, goals[0]!].map((cell) => placeOf(layout.shape, cell));
      const options = {
        ...from === undefined && { from: first },
        ...to === undefined && { to: last },
      };
      doubt(reading, `its ends could be the gaps in its border, but ${this.gapsInDoubt}`, [
        {
          meaning:
            "the gaps are the ends (if they are not, use the same options with the real ends)",
          options,
        },
      ]);
    }
    const canStandIn = onNoEnd && layout.cells.some((byte) => byte !== SOLID);
    if (canStandIn && starts.length === 0) starts = [onNoEnd("from", layout)];
    if (canStandIn && goals.length === 0) goals = [onNoEnd("to", layout)];
    const border = this.gaps ? ` and its border has ${gaps.length} gaps` : "";
    if (starts.length === 0) {
      const request = goals.length === 0 ? askFor("from", "to") : askFor("from");
      throw new NoEntranceError(phrase`it marks no entrance${border}${request}`);
    }
    if (goals.length === 0) {
      throw new NoExitError(phrase`it marks no exit${border}${askFor("to")}`);
    }

    const maze = mazeOf(layout);
    const [entrance, exit] = nearestEnds(maze, starts, goals);
    layout.entrance = endpoint(entrance, this.gaps?.find(({ cell }) => cell === entrance)?.gap);
    layout.exit = endpoint(exit, this.gaps?.findLast(({ cell }) => cell === exit)?.gap);
    return maze;
  }

  /** The cells of the one of `symbols` that the file uses. Only G, < and > may be there several times. */
  #marked(option: "from" | "to", symbols: string): number[] {
    const used = [...symbols].filter((symbol) => this.#marks.has(symbol));
    const end = option === "from" ? "entrance" : "exit";
    if (used.length > 1) {
      const readings = used.map((symbol) => ({
        meaning: `${symbol} is the ${end}`,
        options: { [option]: placeOf(this.layout.shape, this.#marks.get(symbol)![0]!.cell) },
      }));
      throw new AmbiguousMazeError(`${used.join(" or ")} could be the ${end}`, readings);
    }
    const marks = this.#marks.get(used[0]!) ?? [];
    if (marks.length > 1 && !"G<>".includes(used[0]!)) {
      const Fault = option === "from" ? MultipleEntranceError : MultipleExitError;
      const fault = phrase`a second ${end} (${used[0]})${hint(option, "can choose one")}`;
      const { line, column } = marks[1]!.locate?.() ?? {};
      throw new Fault(fault, line, column);
    }
    return marks.map(({ cell }) => cell);
  }
}

/** Of several starts and several goals, a pair with the shortest route between them. */
export function nearestEnds(
  maze: Maze,
  starts: number[],
  goals: number[],
): [entrance: number, exit: number] {
  const entrance = findNearest(maze, starts, goals);
  return [entrance, findNearest(maze, goals, [entrance])];
}
