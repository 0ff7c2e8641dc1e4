// Pointer, wheel and keys on a board.

import type { Point } from "@clew/maze-core";
import { stepBy, togglePlay } from "../model/actions.ts";
import { show } from "../model/state.ts";
import { walkThrough, walkToward } from "../model/walking.ts";

/** What gestures do to the view. Lengths are in CSS pixels from the canvas's top left. */
export interface Camera {
  zoom(factor: number, about?: Point): void;
  pan(right: number, down: number): void;
  fit(): void;
  isZoomed(): boolean;
  /** Where the walker is. */
  walker(): Point;
}

const HEADINGS: Record<string, [right: number, down: number]> = {
  arrowup: [0, -1],
  arrowright: [1, 0],
  arrowdown: [0, 1],
  arrowleft: [-1, 0],
  w: [0, -1],
  d: [1, 0],
  s: [0, 1],
  a: [-1, 0],
  q: [-1, -1.5],
  e: [1, -1.5],
  z: [-1, 1.5],
  c: [1, 1.5],
};
/** A pointer that moves less than this has tapped. */
const TAP = 10;

function actionFor(event: KeyboardEvent, camera: Camera): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const heading = HEADINGS[key];
  const zooms = {
    "+": () => camera.zoom(1.5),
    "=": () => camera.zoom(1.5),
    "-": () => camera.zoom(1 / 1.5),
    "0": camera.fit,
  };
  if (key in zooms) return zooms[key as keyof typeof zooms];
  if (show.value?.walk && !event.shiftKey) {
    return heading
      ? () => walkToward(...heading)
      : /^[1-6]$/.test(key)
      ? () => walkThrough(Number(key) - 1)
      : undefined;
  }
  if (heading && camera.isZoomed()) return () => camera.pan(-60 * heading[0], -60 * heading[1]);
  return show.value?.walk
    ? undefined
    : { " ": togglePlay, ",": () => stepBy(-1), ".": () => stepBy(1) }[key];
}

export function listen(canvas: HTMLCanvasElement, camera: Camera): void {
  const pointers = new Map<number, Point>();
  let pressed: Point | undefined;
  const placeOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  canvas.onkeydown = (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey
      ? undefined
      : actionFor(event, camera);
    if (action) event.preventDefault();
    action?.();
  };
  canvas.addEventListener("wheel", (event) => {
    // Where the page can scroll, the wheel alone scrolls it.
    if (!event.ctrlKey && !event.metaKey && document.documentElement.scrollHeight > innerHeight) {
      return;
    }
    event.preventDefault();
    camera.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 250), placeOf(event));
  }, { passive: false });

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    pressed = pointers.size === 1 ? placeOf(event) : undefined;
  };
  canvas.onpointermove = (event) => {
    const [before, now] = [pointers.get(event.pointerId), placeOf(event)];
    if (!before) return;
    const other = [...pointers.values()].find((point) => point !== before);
    pointers.set(event.pointerId, now);
    const from = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other!.x, y - other!.y));
    if (other) camera.zoom(from(now) / from(before), other);
    else if (camera.isZoomed()) camera.pan(now.x - before.x, now.y - before.y);
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  canvas.onpointerup = (event) => {
    pointers.delete(event.pointerId);
    if (!pressed || !show.value?.walk) return;
    // A tap walks toward where it is, and a swipe the way that it goes.
    const now = placeOf(event);
    const tapped = Math.hypot(now.x - pressed.x, now.y - pressed.y) < TAP;
    const from = tapped ? camera.walker() : pressed;
    if (tapped || !camera.isZoomed()) walkToward(now.x - from.x, now.y - from.y);
  };
}
