import type { Point } from "@clew/maze-core";
import { layoutOf, NONE, SOLID } from "@clew/maze-core/internal";
import { Scene } from "@clew/maze-canvas";
import { stateOf } from "@clew/maze-canvas/internal";
import type { Mark } from "@clew/maze-view/explain";
import {
  apart,
  type Hand,
  type Handle,
  type Pointer,
  sidesOf,
  Watched,
} from "@clew/maze-view/internal";
import type { KeyPress } from "@clew/maze-view";
import { Draft } from "./draft.ts";
import { createHandle, type End, ENDS, findHeldEnd } from "./handles.ts";
import { brushTool, endTool, type Tool } from "./tools.ts";
import { pointsAlong } from "../points.ts";
import { type Brush, BRUSHES } from "../brushes.ts";
import { sideOfKey } from "../sides.ts";

/** A press that moves less than this many CSS pixels, and less than half a cell, is a tap. */
const TAP = 8;

/** Who keeps an editor's work. */
export interface EditListener {
  /** Gets the draft after each whole stroke or key, which may have changed nothing. */
  edit(draft: Draft): void;
  undo(): void;
  redo(): void;
}

interface Stroke {
  readonly before: Draft;
  readonly tool: Tool;
  /** How far it may move, in cells, and still be a tap. */
  readonly slack: number;
  last: Point;
  isDrag: boolean;
}

/** Turns strokes and keys into edits of a maze: its walls, its terrain and its ends. */
export class Editor extends Watched implements Hand {
  brush: Brush = "walls";
  /** The cell that the keys work on, once they are in use. */
  focus: number | undefined;
  marks: Mark[] = [];
  readonly #listener: EditListener;
  #draft: Draft;
  #scene: Scene | undefined;
  #solids: number[] | undefined;
  #stroke: Stroke | undefined;

  constructor(draft: Draft, listener: EditListener) {
    super();
    [this.#draft, this.#listener] = [draft, listener];
  }

  get draft(): Draft {
    return this.#draft;
  }

  /** Goes on with another draft, as after an undo. A stroke on another board is dropped. */
  load(draft: Draft): void {
    const [old, now] = [this.#draft, draft].map(({ maze }) => JSON.stringify(maze.shape.options));
    if (old !== now) {
      this.#stroke = undefined;
      this.#point(undefined);
    }
    if (!this.#stroke) this.#show(draft);
  }

  get help(): string {
    if (this.#draft.unplaced.length > 0) return "Or go there with the arrow keys, and press Enter.";
    const { cost } = BRUSHES[this.brush];
    const use = cost
      ? `Press or drag to paint cells that cost ${cost} to enter.`
      : this.brush === "eraser"
      ? "Press or rub walls, solid cells and terrain to erase them."
      : "Drag to draw walls, or press a wall to open or close it.";
    const diagonals = this.#draft.maze.shape.sideCount > 4 ? " and Q E Z C" : "";
    const edits = cost ? "Space paints" : "with Shift they change that wall, and Space the cell";
    return `${use} Drag an end by its ring. To pan, drag with Space or the middle button held. By keys: the arrows${diagonals} move; ${edits}; ` +
      "I and O place the entrance and the exit.";
  }

  /** A picture of the draft, while there is no solution of it to show. */
  get scene(): Scene | undefined {
    const { maze, costs, unplaced } = this.#draft;
    if (!this.#stroke && unplaced.length === 0) return undefined;
    this.#scene ??= new Scene(maze, { costs });
    for (const end of unplaced) stateOf(this.#scene).ownEnds[end] = [];
    return this.#scene;
  }

  /** The solid cells of the draft. */
  get solids(): readonly number[] {
    const { cells } = layoutOf(this.#draft.maze);
    return this.#solids ??= cells.includes(SOLID)
      ? [...cells.keys()].filter((cell) => cells[cell] === SOLID)
      : [];
  }

  /** The handles of the ends, where a cell is `cellSize` CSS pixels wide. */
  handles(cellSize: number): Handle[] {
    const { maze, unplaced } = this.#draft;
    return unplaced.length > 0
      ? []
      : ENDS.map((end) => createHandle(maze.shape, end, maze[end].cell, cellSize));
  }

  readonly stroke: Required<Hand>["stroke"] = {
    begin: (at, cellSize = 4 * TAP) => {
      const before = this.#draft;
      this.#point(undefined);
      this.#show(new Draft(before));
      const slack = Math.min(0.5, TAP / cellSize);
      this.#stroke = { before, tool: this.#toolFor(at, cellSize), slack, last: at, isDrag: false };
      this.changed();
    },
    extend: (to) => {
      const stroke = this.#stroke;
      if (!stroke || !stroke.isDrag && apart(stroke.last, to) < stroke.slack) return;
      for (const point of [stroke.last, ...pointsAlong(stroke.last, to)]) stroke.tool.drag(point);
      [stroke.last, stroke.isDrag] = [to, true];
      this.#show(this.#draft);
    },
    end: (keep) => {
      if (!this.#stroke) return;
      const { before, tool, last, isDrag } = this.#stroke;
      this.#stroke = undefined;
      if (keep && !isDrag) tool.tap(last);
      this.#show(keep ? this.#draft : before);
      if (keep) this.#listener.edit(this.#draft);
    },
  };

  key(key: string, pointer: Pointer | undefined, press: KeyPress): boolean {
    if (this.#stroke) return false;
    if (press.ctrlKey || press.metaKey || press.altKey) {
      if (key !== "y" && key !== "z") return false;
      this.#listener[key === "y" || press.shiftKey ? "redo" : "undo"]();
      return true;
    }
    const { maze: { shape, entrance }, unplaced } = this.#draft;
    const cell = this.focus ?? entrance.cell;
    const side = pointer && sideOfKey(sidesOf(shape, cell), pointer)?.side;
    const next = side === undefined ? NONE : shape.neighbour(cell, side);
    const end = key === "enter" ? unplaced[0] : key === "i" ? ENDS[0] : key === "o" && ENDS[1];
    if (!pointer && !end && key !== " ") return false;
    const moves = pointer && !press.shiftKey;
    this.#point(moves && next !== NONE ? next : cell);
    if (moves || !end && unplaced.length > 0) this.changed();
    else this.#editByKey(cell, pointer ? next : cell, end || undefined);
    return true;
  }

  /** Places an end in a cell, or uses the brush on `target`: the cell itself, or a neighbour. */
  #editByKey(cell: number, target: number, end: End | undefined): void {
    const draft = new Draft(this.#draft);
    const { cost } = BRUSHES[this.brush];
    const closed = this.brush === "eraser" ? false : undefined;
    if (end) draft.place(end, cell);
    else if (cost) draft.paint(target, cost);
    else if (closed === false && target === cell) draft.clear(cell);
    else if (target === cell || draft.maze.walls === "tiles") draft.setSolid(target, closed);
    else if (target !== NONE) draft.setWall(cell, draft.maze.shape.sideTo(cell, target), closed);
    this.#show(draft);
    this.#listener.edit(draft);
  }

  #toolFor(start: Point, cellSize: number): Tool {
    const [draft, [unplaced]] = [this.#draft, this.#draft.unplaced];
    if (unplaced) return endTool(draft, unplaced);
    const [brush, held] = [
      brushTool(draft, this.brush, start),
      findHeldEnd(draft.maze, start, cellSize),
    ];
    return held ? { tap: () => {}, drag: endTool(draft, held).drag } : brush;
  }

  #point(cell: number | undefined): void {
    this.focus = cell;
    this.marks = cell === undefined ? [] : [{ type: "ring", tone: "next", cell }];
  }

  #show(draft: Draft): void {
    [this.#draft, this.#scene, this.#solids] = [draft, undefined, undefined];
    this.changed();
  }
}
