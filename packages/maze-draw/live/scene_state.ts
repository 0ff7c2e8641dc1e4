import type { Maze, Step, WorkingState } from "@clew/maze-core";
import {
  firstSide,
  type Layout,
  layoutOf,
  NONE,
  otherSides,
  SOLID,
} from "@clew/maze-core/internal";
import { CellPaints } from "./cell_paints.ts";
import { ColoredSets } from "./colored_sets.ts";
import { ACTIVE, FILLED, FLOOR, FRONTIER, GROUP, GROUP_COUNT, UNBUILT, VISITED } from "./paint.ts";
import { ThreadLine } from "./thread_line.ts";

/** Everything that a renderer reads. It is built from steps alone, and knows no algorithm. */
export class SceneState {
  readonly layout: Layout;
  readonly cells: CellPaints;
  readonly line: ThreadLine;
  /** Each agent's cell. */
  readonly agents = new Map<number, number>();
  /** For each cell, the sides whose passage has been taken at least once, and at least twice. */
  readonly marks: [once: Uint8Array, twice: Uint8Array] | undefined;
  readonly #sets: ColoredSets | undefined;
  /** Whether the line is a finished route. */
  solved = false;
  passages = 0;
  turns: number | undefined;

  /** `building` is true until a generator places the entrance. */
  constructor(maze: Maze, readonly shows: WorkingState, public building: boolean) {
    this.layout = layoutOf(maze);
    this.cells = new CellPaints(maze.cellCount, building ? UNBUILT : FLOOR);
    this.line = new ThreadLine(this.cells);
    if (shows === "sets") this.#sets = new ColoredSets(this.cells);
    if (shows === "marks") {
      this.marks = [new Uint8Array(maze.cellCount), new Uint8Array(maze.cellCount)];
    }
  }

  build(step: Step): void {
    const { cells, shows, line } = this;
    const { type, cell } = step;
    if (type === "carve") this.#carve(step.from, cell);
    else if (type === "wall") this.passages--;
    else if (type === "backtrack") cells.set(step.from, FLOOR);
    else if (type === "erase") {
      cells.set(cell, shows === "walk" ? UNBUILT : FLOOR);
      if (line.has(cell)) line.reach(line.before(cell) === NONE ? cell : line.before(cell));
    } else if (type === "move" && shows === "walk" && cells.paints[cell] === UNBUILT) {
      cells.set(cell, ACTIVE);
      line.reach(cell);
    } else if (type === "clear" || type === "entrance" || type === "exit") {
      if (type === "clear") {
        this.passages = this.layout.cells.reduce(
          (sum, _, at) => sum + this.#beyond(at).length / 2,
          0,
        );
      } else this.building = false;
      cells.fill(FLOOR);
      line.cut(0);
      return this.agents.clear();
    }
    if (type === "carve" || type === "wall") cells.touch(cell);
    if (type !== "erase" || shows !== "walk") this.agents.set(0, cell);
  }

  #carve(from: number, cell: number): void {
    const { cells, shows, line } = this;
    this.passages++;
    cells.touch(from);
    if (!this.building) return;
    if (this.#sets) return this.#sets.join(from, cell);
    if (line.has(cell)) line.cut(line.cells.size - 1);
    for (const end of [from, cell]) {
      if (shows !== "stack") cells.set(end, FLOOR);
      else if (cells.paints[end] === UNBUILT) cells.set(end, ACTIVE);
    }
    for (let side = 0; shows === "frontier" && side < this.layout.shape.sideCount; side++) {
      for (const end of [from, cell]) {
        const next = this.layout.shape.neighbour(end, side);
        if (cells.paints[next] === UNBUILT && this.layout.cells[next] !== SOLID) {
          cells.set(next, FRONTIER);
        }
      }
    }
  }

  solve(step: Step): void {
    const { cells, shows, line } = this;
    const { type, cell, agent } = step;
    if (type === "die") return void this.agents.delete(agent);
    this.agents.set(agent, cell);
    if (type === "fill") return cells.set(cell, FILLED);
    if (type === "restart") return line.reach(cell);

    const trail = shows === "agents" || agent > 0 ? GROUP + agent % GROUP_COUNT : VISITED;
    if (cells.paints[cell] === FLOOR || cells.paints[cell] === FRONTIER) cells.set(cell, trail);
    if (type === "expand") {
      for (const next of this.#beyond(cell)) {
        if (cells.paints[next] === FLOOR) cells.set(next, FRONTIER);
      }
    } else if ((type === "move" || type === "backtrack") && shows !== "agents") {
      if (line.cells.size === 0) {
        cells.set(step.from, trail);
        line.reach(step.from);
      }
      line.reach(cell);
      this.turns = step.turns;
      if (this.marks) this.#mark(step.from, cell).#mark(cell, step.from);
    }
  }

  #mark(cell: number, toward: number): this {
    const [once, twice] = this.marks!;
    const side = 1 << this.layout.shape.sideBetween(cell, toward);
    twice[cell]! |= once[cell]! & side;
    once[cell]! |= side;
    this.cells.touch(cell);
    return this;
  }

  /** The cells beyond a cell's open sides. */
  #beyond(cell: number): number[] {
    const beyond: number[] = [];
    for (let sides = this.layout.cells[cell]! & ~SOLID; sides !== 0; sides = otherSides(sides)) {
      beyond.push(this.layout.shape.across(cell, firstSide(sides)));
    }
    return beyond;
  }
}
