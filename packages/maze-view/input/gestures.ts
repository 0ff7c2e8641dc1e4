// From pointers, the wheel and keys to what they mean. It needs no page, only the events' fields.

import type { ShapeGeometry } from "@clew/maze-canvas/internal";
import type { Point } from "@clew/maze-core";
import { refuse } from "@clew/maze-core/internal";
import { Camera, geometryIn } from "../board/camera.ts";
import { apart, between } from "./points.ts";

/**
 * The direction that a key points in. The letters are the diagonals.
 *
 * @internal
 */
export type Pointer = "→" | "C" | "↓" | "Z" | "←" | "Q" | "↑" | "E";

const POINTER_KEYS: Record<string, Pointer> = {
  arrowup: "↑",
  arrowright: "→",
  arrowdown: "↓",
  arrowleft: "←",
  w: "↑",
  d: "→",
  s: "↓",
  a: "←",
  q: "Q",
  e: "E",
  z: "Z",
  c: "C",
};
const PANS: Record<string, [right: number, down: number]> = {
  "↑": [0, 60],
  "→": [-60, 0],
  "↓": [0, -60],
  "←": [60, 0],
};
const ZOOMS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, "0": 0 };
/** A pointer that moves less than this has tapped. */
const TAP = 10;
const MIDDLE_BUTTON = 1;

/** The fields of a `KeyboardEvent` that `Gestures` reads. */
export interface KeyPress {
  /** As in the DOM. */
  readonly key: string;
  /** As in the DOM. */
  readonly shiftKey?: boolean;
  /** As in the DOM. */
  readonly ctrlKey?: boolean;
  /** As in the DOM. */
  readonly metaKey?: boolean;
  /** As in the DOM. */
  readonly altKey?: boolean;
}

/**
 * The fields of a `PointerEvent` that `Gestures` reads, with the pointer's position on the canvas.
 */
export interface Touch extends Point {
  /** As in the DOM. */
  readonly pointerId: number;
  /** As in the DOM. */
  readonly pointerType: string;
  /** As in the DOM. */
  readonly button: number;
}

/**
 * What a board does with gestures, besides zooming and panning. Points are on the board, in cells.
 *
 * @internal
 */
export interface Hand {
  /** How to use it, for a person. */
  readonly help?: string;
  /** The cell to keep in sight whenever a gesture moves it. */
  readonly focus?: number;
  /** Takes a key, in lower case, and the way it points if it does. Returns whether it was used. */
  key?(key: string, pointer: Pointer | undefined, press: KeyPress): boolean;
  /** Takes a press that did not move. */
  tap?(at: Point, geometry?: ShapeGeometry): void;
  /** Takes a direction, in radians clockwise from the right. */
  swipe?(angle: number): void;
  /**
   * Takes the start of a drag, and how many CSS pixels wide a cell is. If it returns a function, that
   * gets each later point, and says whether it was used. A drag that is used is no swipe.
   */
  trace?(
    from: Point,
    cellSize: number,
    geometry?: ShapeGeometry,
  ): ((to: Point) => boolean) | undefined;
  /** If it has this, a drag draws and does not pan. */
  readonly stroke?: {
    begin(at: Point, cellSize?: number): void;
    extend(to: Point): void;
    end(keep: boolean): void;
  };
}

/** Where the only pointer went down, and what moving it does. */
interface Press extends Point {
  readonly pans: boolean;
  readonly trace: ((to: Point) => boolean) | undefined;
  /** The hand's cell at the time. */
  readonly focus: number | undefined;
  /** Whether it can no longer be a tap or a swipe. */
  isUsed: boolean;
}

/**
 * Turns pointer and keyboard events into zooming and panning of a camera.
 *
 * @example
 * ```ts
 * import { Camera, Gestures } from "@clew/maze-view";
 *
 * const gestures = new Gestures(new Camera());
 * console.log(gestures.key({ key: "+" })); // true, because that key zooms in
 * ```
 */
export class Gestures {
  /** The handler of gestures other than zooming and panning. */
  hand: Hand = {};
  readonly #camera: Camera;
  readonly #pointers = new Map<number, Point>();
  #press: Press | undefined;
  /** Space, while it is held over a zoomed board that is drawn on. It makes a drag pan. */
  #space: { readonly press: KeyPress; hasPanned: boolean } | undefined;

  /** Creates a handler that moves `camera`. */
  constructor(camera: Camera) {
    if (!(camera instanceof Camera)) refuse("camera", camera, "a Camera");
    this.#camera = camera;
  }

  /** Whether the board uses touches, so that they must not scroll the page. */
  get holdsTouch(): boolean {
    return this.#camera.isZoomed || !!(this.hand.swipe ?? this.hand.stroke);
  }

  /** Whether a pointer is down. The view should then stay where it is, under the pointer. */
  get isPressed(): boolean {
    return this.#pointers.size > 0;
  }

  /** Zooms about a point, or about the middle of the view. */
  zoom(factor: number, about?: Point): void {
    const { focus } = this.hand;
    const keeps = !about && focus !== undefined && this.#camera.sees(focus);
    this.#camera.zoom(factor, about);
    if (keeps) this.#camera.keepInSight(focus);
  }

  /** Handles a `keydown`, and returns whether the key was used. */
  key(press: KeyPress): boolean {
    const key = press.key.toLowerCase();
    const isPlain = !press.ctrlKey && !press.metaKey && !press.altKey;
    const pointer = isPlain && Object.hasOwn(POINTER_KEYS, key) ? POINTER_KEYS[key] : undefined;
    const pan = pointer && this.#camera.isZoomed && PANS[pointer];
    const { focus } = this.hand;
    if (key === " " && isPlain && this.hand.stroke && this.#camera.isZoomed) {
      this.#space ??= { press, hasPanned: false };
    } else if (this.hand.key?.(key, pointer, press)) this.#followFrom(focus);
    else if (isPlain && Object.hasOwn(ZOOMS, key)) this.zoom(ZOOMS[key]!);
    else if (pan) this.#camera.pan(...pan);
    else return false;
    return true;
  }

  /** Handles a `keyup`. Call it with no argument when the page loses the keyboard's focus. */
  keyUp(release?: KeyPress): void {
    const space = this.#space;
    if (release && release.key !== " ") return;
    this.#space = undefined;
    if (release && space && !space.hasPanned) this.hand.key?.(" ", undefined, space.press);
  }

  /** Handles a `pointerdown`. The middle button always pans. */
  down(touch: Touch): void {
    if (touch.button !== 0 && touch.button !== MIDDLE_BUTTON) return;
    const { swipe, stroke, focus } = this.hand;
    if (this.#press) stroke?.end(false); // A second finger makes it a pinch.
    this.#press = undefined;
    if (this.#pointers.set(touch.pointerId, touch).size > 1) return;
    const [at, { cellSize, isZoomed }] = [this.#camera.toBoard(touch), this.#camera];
    if (this.#space) this.#space.hasPanned = true;
    if (this.#space || touch.button === MIDDLE_BUTTON) {
      this.#press = { x: touch.x, y: touch.y, pans: true, trace: undefined, focus, isUsed: true };
      return;
    }
    const trace = this.hand.trace?.(at, cellSize, geometryIn(this.#camera));
    const swipes = swipe && (touch.pointerType !== "mouse" || !isZoomed);
    const pans = !swipes && !stroke && !trace;
    this.#press = { x: touch.x, y: touch.y, pans, trace, focus, isUsed: false };
    stroke?.begin(at, cellSize);
  }

  /** Handles a `pointermove`. */
  move(touch: Touch): void {
    const before = this.#pointers.get(touch.pointerId);
    if (!before) return;
    const other = [...this.#pointers.values()].find((point) => point !== before);
    this.#pointers.set(touch.pointerId, touch);
    const [press, at] = [this.#press, this.#camera.toBoard(touch)];
    if (other) this.#pinch(before, touch, other);
    else if (press?.pans) this.#camera.pan(touch.x - before.x, touch.y - before.y);
    else if (press?.trace?.(at)) press.isUsed = true;
    else if (press) this.hand.stroke?.extend(at);
  }

  /** Handles a `pointerup` or, with `isCancelled`, a `pointercancel`. */
  up(touch: Touch, isCancelled = false): void {
    const press = this.#press;
    if (!this.#pointers.delete(touch.pointerId) || !press) return;
    this.#press = undefined;
    this.hand.stroke?.end(!isCancelled);
    const isUsed = isCancelled || press.isUsed;
    if (!isUsed && apart(press, touch) < TAP) {
      this.hand.tap?.(this.#camera.toBoard(touch), geometryIn(this.#camera));
    } else if (!isUsed && !press.pans) {
      this.hand.swipe?.(Math.atan2(touch.y - press.y, touch.x - press.x));
    }
    if (!this.hand.stroke) this.#followFrom(press.focus);
  }

  #pinch(before: Point, now: Point, other: Point): void {
    const factor = Math.max(1, apart(now, other)) / Math.max(1, apart(before, other));
    // The zoom comes first, since a view of the whole maze has no room to pan.
    this.#camera.zoom(factor, between(before, other, 0.5));
    this.#camera.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
  }

  /** Follows the hand's cell, if it has moved. */
  #followFrom(before: number | undefined): void {
    const { focus } = this.hand;
    if (focus !== undefined && focus !== before) this.#camera.keepInSight(focus);
  }
}
