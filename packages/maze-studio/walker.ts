import type { Maze, Point } from "@clew/maze-core";
import { geometryOf, Scene, type Theme } from "@clew/maze-canvas";
import { DOWN, UP } from "@clew/maze-core/internal";
import { geometryFor, type ShapeGeometry } from "@clew/maze-canvas/internal";
import { solve, type SolveResult, Walk } from "@clew/maze-solve";
import {
  apart,
  counted,
  figure,
  type Focus,
  formatPlace,
  type Hand,
  type Pointer,
  type Side,
  sidesOf,
  Watched,
} from "@clew/maze-view/internal";
import type { Mark } from "@clew/maze-view/explain";
import type { KeyPress } from "@clew/maze-view";
import { pointsAlong } from "./points.ts";
import { endEntries, type Entry, entry, groundEntries } from "./legend.ts";
import { sideOfKey, sideToward } from "./sides.ts";
import { Tracing } from "./tracing.ts";

/** A drag that starts within this many CSS pixels of the walker, or within a cell, leads it. */
const GRIP = 30;

/** A person's walk through a maze, by keys, taps, swipes and tracing, with its picture. */
export class Walker extends Watched implements Hand {
  readonly walk: Walk;
  readonly scene: Scene;
  /** Every side of the cell that the walker is in. */
  sides: Side[] = [];
  /** Where arrows alone are not enough, the key of each open side. */
  marks: Mark[] = [];
  /** The side that it took at each move. */
  readonly moves: number[] = [];
  /** It is replaced at each move. */
  place!: Focus;
  readonly #costs: Float64Array | undefined;
  /** What the walk has cost, and what the cheapest route does, over terrain. */
  #spent = 0;
  readonly #best: SolveResult;

  /** Starts at the entrance, and takes some sides. */
  constructor(maze: Maze, costs?: Float64Array, moves: readonly number[] = []) {
    super();
    this.walk = new Walk(maze);
    this.#costs = costs;
    this.#best = solve(maze, { costs });
    this.scene = new Scene(maze, { costs });
    this.scene.apply({ type: "spawn", cell: maze.entrance.cell, agent: 0 });
    for (const side of moves) this.#take(side);
    this.#lookRound();
  }

  /** The route that the walk is scored against. */
  get bestRoute(): Uint32Array {
    return this.#best.route;
  }

  get focus(): number {
    return this.walk.position;
  }

  get help(): string {
    const { shape } = this.scene.maze;
    const keys = geometryFor(shape).edgeCount > 4
      ? "the key shown beside each opening: an arrow, or Q E Z C"
      : "the arrow keys or W A S D";
    const stairs = shape.floors > 1
      ? " On a stair, tap it, or press E or Page Up to go up, C or Page Down to go down."
      : "";
    return `Walk with ${keys}. Or trace the way with a finger, or swipe, or tap.${stairs}`;
  }

  /** Where the walk stands, in a sentence. */
  get status(): string {
    const { walk: { done, moves, position }, scene: { maze } } = this;
    if (done) return `You are out in ${counted(moves, "move")}${this.#verdict()}.`;
    const open = this.sides.filter((side) => this.isOpen(side)).map(({ name }) => name);
    const exit = moves === 0 ? ` The exit is at ${formatPlace(maze, maze.exit.cell)}.` : "";
    const goal = this.#best.cost === null ? " This maze has no route." : exit;
    return `At ${formatPlace(maze, position)}. Open: ${open.join(", ") || "none"}.${goal}`;
  }

  legend(theme: Theme): Entry[] {
    const { walk: { done, moves }, scene, scene: { counts } } = this;
    const best = this.#costs ? "The cheapest route costs" : "The shortest route";
    const { cost } = this.#best;
    return [
      entry("dot", theme.route, "You; your moves", moves),
      ...this.#costs ? [entry("none", [], "What they have cost", this.#spent)] : [],
      entry("cell", theme.visited, "Where you have been", counts.reached),
      ...done ? [] : [entry("line", theme.route, "Your way back", counts.route)],
      ...cost === null ? [] : [entry(done ? "line" : "none", theme.route, best, cost)],
      ...groundEntries(scene, theme),
      ...endEntries(scene, theme),
    ];
  }

  isOpen({ side }: Pick<Side, "side">): boolean {
    return this.walk.openSides.includes(side) && this.#costOf(side) < Infinity;
  }

  /** Walks through a side, if it is open. */
  go(side: number | undefined): void {
    if (side === undefined || !this.#take(side)) return;
    this.#lookRound();
    this.changed();
  }

  key(key: string, pointer: Pointer | undefined, press: KeyPress): boolean {
    if (pointer && !press.shiftKey) this.go(sideOfKey(this.sides, pointer)?.side);
    else if (/^page(up|down)$/.test(key) && this.scene.maze.shape.floors > 1) {
      this.go(key === "pageup" ? UP : DOWN);
    } else if (/^[1-6]$/.test(key) && !press.ctrlKey && !press.metaKey && !press.altKey) {
      this.go(Number(key) - 1);
    } else return false;
    return true;
  }

  /** Walks into the cell that is tapped if it is next, and otherwise toward it. In its own cell it takes a stair. */
  tap(at: Point, geometry: ShapeGeometry = geometryFor(this.scene.maze.shape)): void {
    const [cell, centre] = [geometry.cellAt(at.x, at.y), geometry.centreOf(this.focus)];
    const side = geometry.shape.sideTo(this.focus, cell);
    if (side >= 0) this.go(side);
    else if (cell !== this.focus) this.swipe(Math.atan2(at.y - centre.y, at.x - centre.x));
    else {
      // A cell with two stairs has the mark of the upward one on its left.
      const stairs = at.x < centre.x ? [UP, DOWN] : [DOWN, UP];
      this.go(stairs.find((side) => side >= geometry.edgeCount && this.isOpen({ side })));
    }
  }

  swipe(angle: number): void {
    this.go(sideToward(this.sides, angle)?.side);
  }

  /** A drag from the walker leads it along the passages under the pointer. */
  trace(
    from: Point,
    cellSize: number,
    geometry: ShapeGeometry = geometryFor(this.scene.maze.shape),
  ): ((to: Point) => boolean) | undefined {
    if (apart(from, geometry.centreOf(this.focus)) > Math.max(1, GRIP / cellSize)) return undefined;
    const tracing = new Tracing(this.scene.maze, geometry);
    let last = from;
    return (to) => {
      const before = this.moves.length;
      for (const point of pointsAlong(last, to)) {
        for (const cell of tracing.follow(this.focus, point)) {
          this.go(geometry.shape.sideTo(this.focus, cell));
        }
      }
      last = to;
      return this.moves.length > before;
    };
  }

  #costOf(side: number): number {
    return this.#costs?.[this.scene.maze.shape.neighbour(this.focus, side)] ?? 1;
  }

  /** Returns whether the side was open. */
  #take(side: number): boolean {
    if (!this.isOpen({ side })) return false;
    this.#spent += this.#costOf(side);
    this.moves.push(side);
    this.scene.apply(this.walk.go(side)!);
    return true;
  }

  #verdict(): string {
    const extra = figure(this.#spent - this.#best.cost!);
    if (!this.#costs) {
      return extra === "0" ? ": the fewest possible" : `: ${extra} more than the shortest route`;
    }
    const against = extra === "0" ? "the least possible" : `${extra} more than the cheapest route`;
    return `, at a cost of ${figure(this.#spent)}: ${against}`;
  }

  #lookRound(): void {
    const { scene, scene: { maze }, focus: cell } = this;
    if (this.walk.done) scene.finish(this.bestRoute);
    this.place = { cell };
    this.sides = sidesOf(maze.shape, cell);
    const centre = geometryOf(maze).centreOf(cell);
    const beyond = ({ x, y }: Point): Point => ({
      x: 1.7 * x - 0.7 * centre.x,
      y: 1.7 * y - 0.7 * centre.y,
    });
    const needsKeys = geometryFor(maze.shape).edgeCount > 4;
    this.marks = this.sides.filter((side) => needsKeys && this.isOpen(side))
      .map(({ at, key }) => ({ type: "label", tone: "next", cell, at: beyond(at), text: key }));
  }
}
