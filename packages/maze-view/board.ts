/**
 * {@linkcode Board} puts a scene on a page, with zoom and pan by pointer, wheel and touch.
 *
 * @module
 */

import { CanvasRenderer, type Scene, type Theme } from "@clew/maze-canvas";
import { SvgPath } from "@clew/maze-canvas/internal";
import { layoutOf, oneOf, refuse, sizeOf } from "@clew/maze-core/internal";
import { type Camera, geometryIn } from "./board/camera.ts";
import type { Focus, Handle, Mark } from "./board/marks.ts";
import { svg } from "./dom/elements.ts";
import type { Gestures, Touch } from "./input/gestures.ts";

export type { Focus, Handle };

/** What a {@linkcode Board} shows. */
export interface BoardContents {
  /** The maze, with the state of its run. */
  readonly scene: Scene;
  /** The colours. */
  readonly theme: Theme;
  /** What to draw over the cells, such as an explanation's `marks`. */
  readonly marks?: readonly Mark[];
  /** Solid cells to shade, where walls are thin and they would look like closed cells. */
  readonly solids?: readonly number[];
  /** What a zoomed view follows. */
  readonly focus?: Focus;
  /** The rings to draw when a cell is this many CSS pixels wide. */
  handles?(cellSize: number): Handle[];
}

const NO_MARKS: readonly Mark[] = [];

/** It is loaded with the first marks, since a maze that only plays has none. */
let marksSvg: typeof import("./dom/marks_svg.ts").marksSvg | undefined;

/** A mouse's wheel moves at least this many pixels at once. A trackpad starts with fewer, or sideways. */
const WHEEL_NOTCH = 40;
/** A trackpad's scroll has ended after a pause of this long. */
const SCROLL_PAUSE_MS = 200;

const FILL = "position:absolute;inset:0;width:100%;height:100%;border-radius:inherit";

/**
 * A canvas that fills an element, stays sharp at any size, and zooms and pans with the pointer, the
 * wheel and touch.
 *
 * @example
 * ```ts
 * import { THEMES } from "@clew/maze-canvas";
 * import { Camera, Gestures, type Player } from "@clew/maze-view";
 * import { Board } from "@clew/maze-view/board";
 *
 * export function show(player: Player, parent: ConstructorParameters<typeof Board>[0]): void {
 *   const camera = new Camera();
 *   const board = new Board(parent, camera, new Gestures(camera));
 *   player.subscribe(() => board.draw({ scene: player.lanes[0]!.scene, theme: THEMES.light }));
 *   player.play();
 * }
 * ```
 */
export class Board {
  /** The canvas, which takes the keyboard's focus. */
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly #overlay = svg("svg", { "aria-hidden": "true" });
  readonly #camera: Camera;
  readonly #gestures: Gestures;
  readonly #ending = new AbortController();
  #renderer: CanvasRenderer | undefined;
  #picture: BoardContents | undefined;
  #followed: Focus | undefined;
  /** What the overlay was last drawn from. */
  #marked: unknown[] = [];

  /**
   * Adds a canvas to `parent`, which must be positioned and have its own size. With `wheel` set to
   * `"with-key"`, the default, the wheel zooms only while Ctrl or Command is held, so that the page
   * can scroll.
   */
  constructor(
    parent: HTMLElement,
    camera: Camera,
    gestures: Gestures,
    wheel: "always" | "with-key" = "with-key",
  ) {
    if (typeof parent?.append !== "function") refuse("parent", parent, "an element");
    oneOf("wheel", wheel, ["always", "with-key"]);
    [this.#camera, this.#gestures] = [camera, gestures];
    this.canvas.style.cssText = FILL;
    this.canvas.tabIndex = 0;
    this.canvas.role = "application";
    this.#overlay.style.cssText = `${FILL};pointer-events:none`;
    parent.append(this.canvas, this.#overlay);

    const { signal } = this.#ending;
    const resize = (): void => {
      const { clientWidth, clientHeight } = parent;
      if (clientWidth > 0 && clientHeight > 0) {
        camera.resize(clientWidth, clientHeight, devicePixelRatio);
      }
      this.#paint();
    };
    const observer = new ResizeObserver(resize);
    observer.observe(parent);
    // Zooming the page changes the pixel ratio, but may change no size.
    addEventListener("resize", resize, { signal });
    let isDue = false;
    const unsubscribe = camera.subscribe(() => {
      if (!isDue) requestAnimationFrame(() => (isDue = false, this.#paint()));
      isDue = true;
    });
    signal.addEventListener("abort", () => (observer.disconnect(), unsubscribe()));
    this.#listen(wheel);
  }

  /** Shows a scene. Call it again whenever the scene has changed. */
  draw(picture: BoardContents): void {
    this.#picture = picture;
    this.#paint();
  }

  /** Takes the canvas off the page, and stops listening. */
  close(): void {
    this.#ending.abort();
    this.canvas.remove();
    this.#overlay.remove();
  }

  #paint(): void {
    const [{ canvas }, camera] = [this, this.#camera];
    const { width, height, pixelRatio } = camera.canvas;
    if (!this.#picture || width === 0) return;
    const { scene, theme, focus } = this.#picture;
    camera.frame(scene.maze);
    if (focus !== this.#followed && focus?.cell !== undefined && !this.#gestures.isPressed) {
      camera.keepInSight(focus.cell);
    }
    this.#followed = focus;
    const { view, margin } = camera;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.#renderer ??= new CanvasRenderer(canvas.getContext("2d", { alpha: false })!, scene);
    Object.assign(this.#renderer, { scene, theme, view, margin, pixelRatio }).draw();
    this.#paintOverlay(this.#picture);
  }

  #paintOverlay(picture: BoardContents): void {
    const [{ canvas }, { scene, theme, marks = NO_MARKS, solids }] = [this, picture];
    const { view, cellSize, canvas: { pixelRatio } } = this.#camera;
    const { hand: { help = "" }, holdsTouch } = this.#gestures;
    const handles = picture.handles?.(cellSize) ?? [];
    const marked = [marks, solids, theme, view, help, holdsTouch, JSON.stringify(handles)];
    if (marked.every((part, index) => part === this.#marked[index])) return;
    this.#marked = marked;
    const { shape } = layoutOf(scene.maze);
    canvas.ariaLabel = `A ${shape.kind} maze, ${sizeOf(shape)}. ${help} Plus and minus zoom.`;
    canvas.dataset.view = JSON.stringify(view);
    canvas.style.touchAction = holdsTouch ? "none" : "pan-y";
    if (marks.length > 0 && !marksSvg) this.#loadMarks();
    const geometry = geometryIn(this.#camera)!;
    const rings = handles.map(({ end, cell, radius }) =>
      svg("circle", {
        class: end,
        cx: geometry.centreOf(cell).x,
        cy: geometry.centreOf(cell).y,
        r: radius,
        fill: theme[end],
        "fill-opacity": 0.14,
        stroke: theme[end],
        "stroke-width": 2 / cellSize,
      })
    );
    const transform = `translate(${view.x / pixelRatio} ${view.y / pixelRatio}) scale(${cellSize})`;
    const drawn = marks.length > 0 && marksSvg?.(marks, geometry, theme, cellSize) || [];
    if (solids?.length) {
      const outline = new SvgPath();
      geometry.traceCells(outline, solids);
      drawn.unshift(
        svg("path", { class: "solid", d: `${outline}`, fill: theme.wall, "fill-opacity": 0.6 }),
      );
    }
    this.#overlay.replaceChildren(svg("g", { transform }, ...drawn, ...rings));
  }

  async #loadMarks(): Promise<void> {
    ({ marksSvg } = await import("./dom/marks_svg.ts"));
    this.#marked = [];
    if (!this.#ending.signal.aborted) this.#paint();
  }

  #listen(wheel: "always" | "with-key"): void {
    const [{ canvas }, gestures] = [this, this.#gestures];
    const touchOf = (event: MouseEvent): Touch => {
      const { pointerId, pointerType, button, offsetX: x, offsetY: y } = event as PointerEvent;
      return { pointerId, pointerType, button, x, y };
    };
    canvas.onpointerdown = (event) => {
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      gestures.down(touchOf(event));
    };
    // The middle button pans the board, and must not start the browser's own scrolling.
    canvas.onmousedown = (event) => void (event.button === 1 && event.preventDefault());
    canvas.onpointermove = (event) => gestures.move(touchOf(event));
    canvas.onpointerup = (event) => gestures.up(touchOf(event));
    canvas.onpointercancel = (event) => gestures.up(touchOf(event), true);
    let scrollsUntil = 0;
    canvas.addEventListener("wheel", (event) => {
      const { deltaX, deltaY, deltaMode, timeStamp } = event;
      // A trackpad reports a pinch as the wheel with Ctrl.
      const hasKey = event.ctrlKey || event.metaKey;
      if (wheel === "with-key" && !hasKey) return;
      event.preventDefault();
      const isFine = deltaMode === 0 && (deltaX !== 0 || Math.abs(deltaY) < WHEEL_NOTCH);
      if (!hasKey && (isFine || timeStamp < scrollsUntil)) {
        scrollsUntil = timeStamp + SCROLL_PAUSE_MS;
        return this.#camera.pan(-deltaX, -deltaY);
      }
      gestures.zoom(Math.exp(-Math.max(-100, Math.min(100, deltaY)) / 250), touchOf(event));
    }, { passive: false });
  }
}
