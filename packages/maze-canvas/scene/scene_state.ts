import type { Endpoint, Maze, WorkingState } from "@clew/maze-core";
import { endpoint, type Layout, layoutOf, SOLID, type Terrain } from "@clew/maze-core/internal";
import { CellPaints } from "./cell_paints.ts";
import { FLOOR, UNBUILT } from "./paint.ts";
import { ThreadLine } from "./thread_line.ts";

/** An agent on the board. */
export interface Agent {
  cell: number;
  /** Which of the theme's agent colours it has, if there are several agents. */
  readonly color?: number;
}

/** Everything that a renderer reads. It is built from steps alone, and knows no algorithm. */
export class SceneState {
  readonly layout: Layout;
  /** How many cells are not solid. */
  readonly openCount: number;
  readonly cells: CellPaints;
  readonly line: ThreadLine;
  readonly agents: Map<number, Agent> = new Map();
  /** For each cell, the sides whose passage has been taken at least once, and at least twice. */
  readonly marks: [once: Uint8Array, twice: Uint8Array] | undefined;
  /** The costs and the diagonals of a solve that has any. */
  terrain: Terrain | undefined;
  /** Whether the line is a finished route. */
  solved = false;
  /** The cells to mark in place of the maze's own ends. An end with none is not drawn. */
  ownEnds: { entrance?: number[]; exit?: number[] } = {};
  carved = 0;
  turns: number | undefined;

  /** `building` is true until a generator places the entrance. */
  constructor(maze: Maze, readonly shows: WorkingState, public building: boolean) {
    this.layout = layoutOf(maze);
    const { cells } = this.layout;
    this.openCount = cells.includes(SOLID)
      ? cells.reduce((sum, byte) => sum + +(byte !== SOLID), 0)
      : cells.length;
    this.cells = new CellPaints(maze.cellCount, building ? UNBUILT : FLOOR);
    this.line = new ThreadLine(this.cells);
    if (shows === "marks") {
      this.marks = [new Uint8Array(maze.cellCount), new Uint8Array(maze.cellCount)];
    }
  }

  /** Makes a new state look as another does. */
  copyFrom(other: SceneState): void {
    this.cells.copyFrom(other.cells);
    for (const cell of other.line.cells.view()) this.line.reach(cell);
    for (const [agent, place] of other.agents) this.agents.set(agent, { ...place });
    this.marks?.forEach((marks, index) => marks.set(other.marks![index]!));
    const { solved, carved, turns, building, terrain, ownEnds } = other;
    Object.assign(this, { solved, carved, turns, building, terrain, ownEnds });
  }

  /** Where the markers of an end go. The maze's own end keeps its gap. */
  markersOf(end: "entrance" | "exit"): Endpoint[] {
    const own = this.layout[end];
    return this.ownEnds[end]?.map((cell) => cell === own.cell ? own : endpoint(cell)) ?? [own];
  }

  /** Puts an agent in a cell. */
  place(agent: number, cell: number): void {
    const known = this.agents.get(agent);
    if (known) known.cell = cell;
    else this.agents.set(agent, { cell });
  }
}
