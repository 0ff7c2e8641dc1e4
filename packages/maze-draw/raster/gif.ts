import {
  CanvasRenderer,
  geometryOf,
  Scene,
  type SceneOptions,
  type Theme,
  THEMES,
  type View,
} from "@clew/maze-canvas";
import type { AlgorithmInfo, Maze, Replayable } from "@clew/maze-core";
import {
  advanceAtOnce,
  checkOptions,
  namesIn,
  type OptionTypes,
  refuse,
  terrainOf,
} from "@clew/maze-core/internal";
import { sizeIn } from "@clew/maze-formats/internal";
import { type Colors, resolveColors, toSolidColor } from "../print/colors.ts";
import type { EndPictures } from "../print/end_picture.ts";
import { type Inset, insetElement } from "../print/insets.ts";
import { checkDrawable, checkPixels } from "../print/limits.ts";
import { commonColors, framing, overlaid } from "./gif_insets.ts";
import { BITMAP_OPTIONS } from "./bitmap.ts";

/** A generation or a solve, threaded or not. */
export interface Recordable extends Replayable {
  /** The maze that it works on. */
  readonly maze: Maze;
  /** The algorithm at work. */
  readonly algorithm: Pick<AlgorithmInfo, "shows">;
  /** The step at which it pauses. */
  readonly maxSteps: number;
  /** For a solve, what it has found. */
  readonly result?: { readonly route: ArrayLike<number> };
  /** Returns a new run that takes the same steps, starting from the beginning. */
  restarted(): Recordable;
  /** The run as it is saved, which says where a solve starts and ends. */
  toJSON?(): object;
}

/** How to draw an animation. */
export interface GifOptions extends EndPictures {
  /**
   * The size of a cell: a number of pixels, or a length such as `"5mm"`, at 96 pixels to an inch. The
   * default is 24, or less to keep the board within 640.
   */
  cellSize?: number | string;
  /** Colours in place of the default ones. */
  colors?: Colors;
}

export const GIF_OPTIONS: OptionTypes<GifOptions> = {
  cellSize: "checked later",
  colors: "checked later",
  startPicture: "checked later",
  finishPicture: "checked later",
};

const [DEFAULT_CELL, DEFAULT_SIDE] = [24, 640];
/** The frames after the first. */
const MAX_FRAMES = 100;
/** In hundredths of a second: the whole run, its longest frame, and the rest on the last. */
const [DURATION, SLOWEST, REST] = [800, 25, 200];

function createTheme(given: Colors | undefined): Theme {
  const { background, wall, route, entrance, exit } = THEMES.light;
  const colors = Object.fromEntries(
    Object.entries(resolveColors(given, { background, wall, route, entrance, exit })).map((
      [name, color],
    ) => [name, toSolidColor(color)]),
  );
  return { ...THEMES.light, ...colors, floor: colors.background! };
}

/** The size and the colours of a board's animation. It refuses one that is too large. */
export function planGif(
  maze: Maze,
  options: GifOptions,
): { width: number; height: number; view: View; insets: Inset[]; theme: Theme } {
  checkDrawable(maze, "GIF");
  checkOptions("toGif", options, GIF_OPTIONS, { toBitmap: namesIn(BITMAP_OPTIONS) });
  const board = geometryOf(maze);
  const fitting = Math.min(DEFAULT_CELL, DEFAULT_SIDE / Math.max(board.width, board.height));
  const scale = sizeIn(
    "px",
    "cellSize",
    options.cellSize ?? (fitting < 2 ? fitting : Math.floor(fitting)),
  );
  const [insets, box] = framing(maze, options, scale);
  // The sums are whole but for rounding, where there are no pictures.
  const pixels = (cells: number): number => Math.ceil(cells * scale - 1e-6);
  const view = { scale, x: pixels(-box.left), y: pixels(-box.top) };
  const [width, height] = [view.x + pixels(box.right), view.y + pixels(box.bottom)];
  checkPixels(width, height, "GIF");
  return { width, height, view, insets, theme: createTheme(options.colors) };
}

/**
 * Records a generation or a solve as a looping GIF, from its first step to its last step or to
 * `maxSteps`. The GIF has at most 101 frames, and lasts about ten seconds. The run itself is not
 * changed.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toGif } from "@clew/maze-draw";
 * import { prim } from "@clew/maze-gen";
 *
 * const gif = await toGif(prim({ width: 4, height: 3 }), { cellSize: 12 });
 * assert.equal(new TextDecoder().decode(gif.subarray(0, 6)), "GIF89a");
 * ```
 *
 * @throws {LimitError} If a frame would have more than 2^22 pixels.
 */
export async function toGif(
  run: Recordable,
  options: GifOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof run?.restarted !== "function" || !run.maze) {
    refuse("run", run, "a generation or a solve, such as prim(options) or bfs(maze)");
  }
  const { width, height, view, insets, theme } = planGif(run.maze, options);
  const total = run.done ? run.steps : advanceAtOnce(run.restarted(), run.maxSteps);
  const frames = Math.max(1, Math.min(MAX_FRAMES, total));
  const { GifWriter, Offscreen, pixelsOf, reduced } = await import("./gif_writer.ts");
  const small = await Promise.all(insets.map((inset) => reduced(inset, view.scale)));
  const pictures = insets.length === 0 ? undefined : await pixelsOf(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
      `<g transform="translate(${view.x} ${view.y}) scale(${view.scale})">` +
      `${small.map(insetElement).join("")}</g></svg>`,
  );

  const copy = run.restarted();
  const { from, to } = (copy.result && copy.toJSON?.() || {}) as SceneOptions;
  const scene = new Scene(copy.maze, {
    from,
    to,
    generating: !copy.result,
    shows: copy.algorithm.shows,
    ...terrainOf(copy),
  });
  const canvas = new Offscreen({ width, height });
  const gif = new GifWriter(width, height, theme, pictures ? commonColors(pictures) : []);
  const renderer = Object.assign(new CanvasRenderer(canvas, scene), { view, theme });
  for (let frame = 0; frame <= frames; frame++) {
    const isLast = frame === frames;
    // A run may learn that it has ended only when it is asked for one more step.
    const due = isLast && (run.done || total < run.maxSteps)
      ? total + 1
      : Math.round(total * frame / frames);
    advanceAtOnce(copy, Math.max(0, due - copy.steps), (step) => scene.apply(step));
    if (copy.done && copy.result) scene.finish(copy.result.route);
    if (renderer.draw() > 0) await canvas.flush();
    gif.add(
      pictures ? overlaid(canvas.pixels, pictures) : canvas.pixels,
      isLast ? REST : Math.min(SLOWEST, Math.floor(DURATION / frames)),
    );
  }
  return gif.end();
}
