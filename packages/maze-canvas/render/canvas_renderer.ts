import { refuse } from "@clew/maze-core/internal";
import type { ShapeGeometry } from "../geometry/shapes/shape_geometry.ts";
import { geometryFor } from "../geometry/shapes/geometry_for.ts";
import type { CanvasContext, View } from "./canvas_types.ts";
import { Damage } from "./damage.ts";
import { agentRadius, paintOverlay, strokeWholeRoute } from "./overlay.ts";
import { PixelPainter } from "./pixel_painter.ts";
import { Scene, stateOf } from "../scene/scene.ts";
import type { CanvasFrame } from "./canvas_frame.ts";
import { type Theme, THEMES } from "./theme.ts";
import { paintShapes } from "./vector_painter.ts";
import { fitted, type Viewport } from "./views.ts";

/** With more cells than this in view, they are drawn as pixels. */
const MAX_SHAPES = 26_000;

/**
 * Draws a {@linkcode Scene} on a canvas. Each call of `draw` repaints only what has changed, so use
 * one renderer for each scene. Lengths are in canvas pixels.
 *
 * @example
 * ```ts
 * import { type CanvasContext, CanvasRenderer, Scene } from "@clew/maze-canvas";
 * import { kruskal } from "@clew/maze-gen";
 *
 * export function animate(context: CanvasContext, nextFrame: (draw: () => void) => void): void {
 *   const run = kruskal({ width: 40, height: 30 });
 *   const scene = new Scene(run.maze, { generating: true, shows: kruskal.shows });
 *   const renderer = new CanvasRenderer(context, scene);
 *   nextFrame(function frame() {
 *     run.advance(4, (step) => scene.apply(step));
 *     renderer.draw();
 *     if (!run.done) nextFrame(frame);
 *   });
 * }
 * ```
 */
export class CanvasRenderer {
  /** The CSS pixels that `fit` leaves on each side of the board, for the arrows. */
  static readonly MARGIN: number = 22;
  /** The colours. */
  theme: Theme = THEMES.light;
  /** Canvas pixels for each CSS pixel: the screen's `devicePixelRatio`. */
  pixelRatio = 1;
  /** The margin on each side of the board, in CSS pixels. The arrows are scaled to fit it. */
  margin: number = CanvasRenderer.MARGIN;
  /** The scene to draw. If you replace it with a scene of another size or shape, call `fit`. */
  scene: Scene;
  /** The part of the maze that is shown. `Camera`, in maze-view, supplies one that zooms and pans. */
  view!: View;
  readonly #context: CanvasContext;
  /** What the last frame was drawn with, and on how large a canvas. */
  #last:
    | { frame: CanvasFrame; size: string; agents: number[]; cast: string; pixels?: PixelPainter }
    | undefined;

  /** Creates a renderer, and fits the scene's maze to the context's canvas. */
  constructor(context: CanvasContext, scene: Scene) {
    if (!context?.canvas) refuse("context", context, "the 2D context of a canvas");
    if (!(scene instanceof Scene)) refuse("scene", scene, "a Scene");
    this.#context = context;
    this.scene = scene;
    this.fit();
  }

  /** Shows the whole maze, as large as fits. */
  fit(): void {
    this.view = fitted(geometryFor(this.scene.maze.shape), this.#viewport());
  }

  /** Repaints what has changed, and returns the number of pixels repainted. */
  draw(): number {
    const { view, theme, pixelRatio, margin } = this;
    const [context, state] = [this.#context, stateOf(this.scene)];
    const { width, height } = context.canvas;
    if (width === 0 || height === 0) return 0;
    const frame = { context, state, geometry: this.#geometry(), view, theme, pixelRatio, margin };
    const size = `${width} ${height}`;
    // Past a certain amount of change, it is quicker to start afresh.
    const much = state.cells.allChanged ||
      state.cells.changed.size > 64 + state.layout.cells.length / 5;
    const same = this.#last?.size === size && !much &&
      (["state", "view", "theme", "pixelRatio", "margin"] as const).every((key) =>
        this.#last!.frame[key] === frame[key]
      );
    const last = same ? this.#last : undefined;
    const pixels = last ? last.pixels : this.#tooManyShapes() ? new PixelPainter(frame) : undefined;
    const agents = [...state.agents.values()].map(({ cell }) => cell);
    const cast = JSON.stringify([...state.agents]);
    this.#last = { frame, size, agents, cast, pixels };

    const damage = new Damage(width, height, Math.max(16, Math.ceil(view.scale)));
    const centreOf = (cell: number): [x: number, y: number] => {
      const { x, y } = frame.geometry.centreOf(cell);
      return [view.x + x * view.scale, view.y + y * view.scale];
    };
    if (last) {
      // A cell's line reaches to its neighbour's centre, and has a round end there.
      // A door's number stands a little farther off.
      const reach = view.scale *
        (2 * frame.geometry.reach + (state.layout.shape.options.wrap ? 0.5 : 0.2));
      for (const cell of state.cells.changed.view()) {
        const [x, y] = centreOf(cell);
        damage.add(x, y, reach + 1);
        pixels?.updateCellAt(x, y);
      }
      const moved = last.cast === cast ? [] : [...last.agents, ...agents];
      for (const cell of moved) damage.add(...centreOf(cell), agentRadius(frame) + 2 * pixelRatio);
    } else {
      damage.addAll();
      pixels?.update(0, 0, width, height);
    }
    state.cells.settle();

    // Each copy of pixels has a fixed cost, so that one large copy beats many small ones.
    const boxes = damage.boxes(pixels ? 24 : Infinity);
    if (boxes.length === 0) return 0;
    context.save();
    context.beginPath();
    for (const { left, top, right, bottom } of boxes) {
      context.rect(left, top, right - left, bottom - top);
    }
    context.clip();
    if (pixels) pixels.show(boxes);
    else paintShapes(frame, boxes);
    if (pixels && state.solved) strokeWholeRoute(frame);
    paintOverlay(frame);
    context.restore();
    return boxes.reduce(
      (sum, { left, top, right, bottom }) => sum + (right - left) * (bottom - top),
      0,
    );
  }

  #geometry(): ShapeGeometry {
    const { shape } = this.scene.maze;
    const [last, { floorsPerRow }] = [this.#last?.frame, this.view];
    return last?.geometry.shape === shape && last.view.floorsPerRow === floorsPerRow
      ? last.geometry
      : geometryFor(shape, floorsPerRow);
  }

  #viewport(): Viewport {
    const { width, height } = this.#context.canvas;
    return { width, height, pixelRatio: this.pixelRatio, margin: this.margin };
  }

  #tooManyShapes(): boolean {
    const { canvas } = this.#context;
    const geometry = this.#geometry();
    const share = (room: number, extent: number): number =>
      Math.min(1, room / (extent * this.view.scale));
    return geometry.shape.cellCount * share(canvas.width, geometry.width) *
        share(canvas.height, geometry.height) > MAX_SHAPES;
  }
}
