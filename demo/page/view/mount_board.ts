import type { Point } from "@clew/maze-core";
import { CanvasRenderer, geometryOf, type Scene, THEMES } from "@clew/maze-draw/canvas";
import { effect, untracked } from "@preact/signals";
import { refresh } from "../model/playback.ts";
import { dark, frame, show } from "../model/state.ts";
import { type Camera, listen } from "./gestures.ts";

/** The renderers on the page. A race's boards zoom and pan as one. */
const renderers = new Set<CanvasRenderer>();
let zoomed = false;
let fittingScale = 0;
let middle: Point = { x: 0, y: 0 };

function aim(move: (renderer: CanvasRenderer) => void): void {
  for (const renderer of renderers) {
    move(renderer);
    zoomed = renderer.view.scale > fittingScale;
  }
  refresh();
}

function walkerOn({ scene, view, pixelRatio }: CanvasRenderer): Point {
  const { x, y } = geometryOf(scene.maze, view.scale).centreOf(show.peek()!.walk!.position);
  return { x: (view.x + x) / pixelRatio, y: (view.y + y) / pixelRatio };
}

export const camera: Camera = {
  zoom: (factor, { x, y } = middle) =>
    aim((each) => each.zoom(factor, { x: x * each.pixelRatio, y: y * each.pixelRatio })),
  pan: (right, down) => aim((each) => each.pan(right * each.pixelRatio, down * each.pixelRatio)),
  fit: () => aim((each) => each.fit()),
  isZoomed: () => zoomed,
  walker: () => walkerOn([...renderers][0]!),
};

function boardOf({ maze: { shape } }: Scene): string {
  return `${shape.name} ${shape.width} ${shape.height}`;
}

/** Keeps a canvas showing one lane of the show, sharp at its size. Returns what undoes that. */
export function mountBoard(canvas: HTMLCanvasElement, lane: number): () => void {
  const renderer = new CanvasRenderer(
    canvas.getContext("2d", { alpha: false })!,
    show.peek()!.lanes[lane]!.scene,
  );
  let walked = 0;
  const fit = (): void => {
    renderer.fit();
    [zoomed, fittingScale] = [false, renderer.view.scale];
  };
  const draw = (): void => {
    const { lanes, walk } = show.value!;
    const scene = lanes[lane]?.scene ?? renderer.scene;
    const another = boardOf(scene) !== boardOf(renderer.scene);
    renderer.scene = scene;
    if (another) fit();
    if (walk && zoomed && walk.moves !== walked) {
      const { x, y } = walkerOn(renderer);
      const [right, down] = [middle.x - x, middle.y - y];
      if (Math.abs(right) > 0.7 * middle.x || Math.abs(down) > 0.7 * middle.y) {
        camera.pan(right, down);
      }
    }
    walked = walk?.moves ?? 0;
    renderer.draw();
    const view = JSON.stringify(renderer.view);
    if (canvas.dataset.view !== view) canvas.dataset.view = view;
    canvas.classList.toggle("holds-touch", zoomed || !!walk);
  };

  const resize = (): void => {
    const { width, height } = canvas.getBoundingClientRect();
    const size = [width, height].map((side) => Math.round(side * devicePixelRatio)) as [
      number,
      number,
    ];
    if (canvas.width === size[0] && canvas.height === size[1]) return;
    [canvas.width, canvas.height] = size;
    renderer.pixelRatio = devicePixelRatio;
    middle = { x: width / 2, y: height / 2 };
    fit();
    draw();
  };
  const observer = new ResizeObserver(resize);
  observer.observe(canvas);
  addEventListener("resize", resize); // Zooming the page changes the pixel ratio, but may change no size.
  listen(canvas, camera);
  renderers.add(renderer);
  const stop = effect(() => {
    frame.value;
    renderer.theme = dark.value ? THEMES.dark : THEMES.light;
    untracked(draw);
  });
  return () => {
    stop();
    observer.disconnect();
    removeEventListener("resize", resize);
    renderers.delete(renderer);
  };
}
