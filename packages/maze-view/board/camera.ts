import type { Maze, Point } from "@clew/maze-core";
import { checkOptions, checkPoint, checkType, layoutOf, NONE } from "@clew/maze-core/internal";
import { CanvasRenderer, type View } from "@clew/maze-canvas";
import {
  arrangeFloors,
  fitted,
  geometryFor,
  panned,
  type ShapeGeometry,
  type Viewport,
  zoomed,
} from "@clew/maze-canvas/internal";
import { Watched } from "../watched.ts";

/** In CSS pixels: cells that are too small to read, and cells that are large enough. */
const [TOO_SMALL, CLOSE] = [12, 36];
/** In a smaller cell, the number of a stair cannot be read. */
const TOO_SMALL_FOR_STAIRS = 16;

/** The least room round a board, in CSS pixels. */
const MIN_MARGIN = 9;

/** How to make a {@linkcode Camera}. */
export interface CameraOptions {
  /**
   * Whether several floors are arranged to fill the canvas. The default is false, which leaves them
   * where `geometryOf` has them. If they are arranged, use `cellAt` to find what a pointer is on.
   */
  arrangeFloors?: boolean;
}

/** Where the cells of a camera's maze are, once it has one. */
export let geometryIn: (camera: Camera) => ShapeGeometry | undefined;

/**
 * Holds the zoom and the position of a view. Boards that share a camera zoom and pan together.
 * Lengths are in CSS pixels from the top left of the canvas, except in `view`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { Camera } from "@clew/maze-view";
 *
 * const camera = new Camera();
 * camera.frame(new Maze({ width: 50, height: 50 }));
 * camera.resize(544, 544);
 * camera.zoom(2);
 * assert.equal(camera.view.scale, 20);
 * ```
 */
export class Camera extends Watched {
  #board: ShapeGeometry | undefined;
  #port: Viewport = { width: 0, height: 0, pixelRatio: 1, margin: CanvasRenderer.MARGIN };
  #maxSide = Infinity;
  #whole: View = { scale: 1, x: 0, y: 0 };
  #view: View = this.#whole;

  readonly #arrangesFloors: boolean;

  static {
    geometryIn = (camera) => camera.#board;
  }

  /** Makes a camera that shows nothing until it is given a maze and a size. */
  constructor(options: CameraOptions = {}) {
    super();
    checkOptions("a camera", options, { arrangeFloors: "boolean" });
    this.#arrangesFloors = options.arrangeFloors ?? false;
  }

  /** The view to give to a `CanvasRenderer`, in canvas pixels. */
  get view(): View {
    return this.#view;
  }

  /** The size that the canvas should have, in its own pixels, and how many of them make a CSS pixel. */
  get canvas(): { readonly width: number; readonly height: number; readonly pixelRatio: number } {
    return this.#port;
  }

  /** The margin round the whole board, in CSS pixels. It is smaller on a small canvas. */
  get margin(): number {
    return this.#port.margin;
  }

  /** How wide a cell is, in CSS pixels. */
  get cellSize(): number {
    return this.#view.scale / this.#port.pixelRatio;
  }

  /** Whether the view is zoomed in. */
  get isZoomed(): boolean {
    return this.#view !== this.#whole;
  }

  /**
   * Sets the maze to show. `maxSide` limits the size of the whole maze, in CSS pixels. If the new
   * maze has the same shape and size as the last one, the view does not change.
   */
  frame(maze: Maze, maxSide: number = this.#maxSide): void {
    const { shape } = layoutOf(maze);
    checkType("maxSide", maxSide, "number");
    const last = this.#board?.shape;
    const isSameSize = last?.name === shape.name && last.width === shape.width &&
      last.height === shape.height && last.floors === shape.floors;
    if (isSameSize && maxSide === this.#maxSide) {
      // The new board may have other bridges, stairs or joined edges.
      if (last !== shape) this.#board = geometryFor(shape, this.#whole.floorsPerRow);
      return;
    }
    [this.#board, this.#maxSide] = [geometryFor(shape), maxSide];
    this.fit();
  }

  /** Sets the size of the canvas. The point in the middle and the zoom factor stay the same. */
  resize(width: number, height: number, pixelRatio = 1): void {
    for (const [name, value] of Object.entries({ width, height, pixelRatio })) {
      checkType(name, value, "number");
    }
    const old = this.#port;
    const [across, down] = [Math.round(width * pixelRatio), Math.round(height * pixelRatio)];
    if (across === old.width && down === old.height && pixelRatio === old.pixelRatio) return;
    const [factor, middle] = [this.#view.scale / this.#whole.scale, this.toBoard(this.#middle())];
    const [cell, { floorsPerRow }] = [this.cellAt(this.#middle()), this.#whole];
    const margin = Math.max(
      MIN_MARGIN,
      Math.min(CanvasRenderer.MARGIN, Math.min(width, height) / 24),
    );
    this.#port = { width: across, height: down, pixelRatio, margin: Math.round(margin) };
    this.fit();
    this.zoom(factor);
    if (floorsPerRow !== this.#whole.floorsPerRow) {
      // The floors have moved, so the old point is on another cell.
      if (cell !== undefined) this.#centre(this.#board!.centreOf(cell));
    } else if (Number.isFinite(middle.x)) this.#centre(middle);
  }

  /** Shows the whole maze. */
  fit(): void {
    if (!this.#board) return;
    const floorsPerRow = this.#arrangesFloors
      ? arrangeFloors(this.#board.shape, this.#port)
      : undefined;
    if (floorsPerRow) this.#board = geometryFor(this.#board.shape, floorsPerRow);
    const whole = fitted(this.#board, this.#port, this.#maxSide);
    this.#move(this.#whole = floorsPerRow ? { ...whole, floorsPerRow } : whole);
  }

  /** Zooms about a point, by default the middle, which stays where it is. */
  zoom(factor: number, about: Point = this.#middle()): void {
    checkType("factor", factor, "number");
    checkPoint("about", about);
    const { x, y } = about;
    const { pixelRatio } = this.#port;
    const how = { factor, about: { x: x * pixelRatio, y: y * pixelRatio }, whole: this.#whole };
    if (this.#board) this.#move(zoomed(this.#view, this.#board, this.#port, how));
  }

  /** Moves the view, if it is zoomed in. */
  pan(right: number, down: number): void {
    checkType("right", right, "number");
    checkType("down", down, "number");
    const by = { x: right * this.#port.pixelRatio, y: down * this.#port.pixelRatio };
    if (this.isZoomed) this.#move(panned(this.#view, this.#board!, this.#port, by));
  }

  /** Whether the centre of a cell is in view. */
  sees(cell: number): boolean {
    return this.#offCentre(cell) <= 1;
  }

  /** Whether the cells are too small to read or to draw on. */
  get isTooFar(): boolean {
    const hasStairs = (this.#board?.shape.floors ?? 1) > 1;
    return this.canvas.width > 0 && this.cellSize < (hasStairs ? TOO_SMALL_FOR_STAIRS : TOO_SMALL);
  }

  /** Zooms in on a cell, far enough to read it. */
  closeUp(cell: number): void {
    this.zoom(CLOSE / this.cellSize);
    this.keepInSight(cell);
  }

  /** Brings a cell to the middle, if it is out of sight or nearly so. */
  keepInSight(cell: number): void {
    if (this.isZoomed && this.#offCentre(cell) > 0.7) this.#centre(this.#board!.centreOf(cell));
  }

  /**
   * Converts a point on the canvas to a point on the board. It matches `geometryOf`, unless the
   * camera has arranged the floors.
   */
  toBoard({ x, y }: Point): Point {
    const [view, { pixelRatio }] = [this.#view, this.#port];
    return { x: (x * pixelRatio - view.x) / view.scale, y: (y * pixelRatio - view.y) / view.scale };
  }

  /** The cell at a point of the canvas, if there is one. */
  cellAt(point: Point): number | undefined {
    checkPoint("point", point);
    const { x, y } = this.toBoard(point);
    const cell = this.#board?.cellAt(x, y) ?? NONE;
    return cell === NONE ? undefined : cell;
  }

  /** Converts a point on the board to a point on the canvas. */
  toScreen({ x, y }: Point): Point {
    const [view, { pixelRatio }] = [this.#view, this.#port];
    return { x: (view.x + x * view.scale) / pixelRatio, y: (view.y + y * view.scale) / pixelRatio };
  }

  #middle(): Point {
    const { width, height, pixelRatio } = this.#port;
    return { x: width / 2 / pixelRatio, y: height / 2 / pixelRatio };
  }

  /** How far out a cell is, from 0 in the middle to 1 at the edge of the view. */
  #offCentre(cell: number): number {
    if (!this.#board) return Infinity;
    const [{ x, y }, middle] = [this.toScreen(this.#board.centreOf(cell)), this.#middle()];
    return Math.max(Math.abs(x / middle.x - 1), Math.abs(y / middle.y - 1));
  }

  #centre(point: Point): void {
    const [{ x, y }, middle] = [this.toScreen(point), this.#middle()];
    this.pan(middle.x - x, middle.y - y);
  }

  #move(view: View): void {
    this.#view = view;
    this.changed();
  }
}
