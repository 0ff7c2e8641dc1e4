// The clock: moves the show's timeline on, and tells the boards when to draw.

import { batch } from "@preact/signals";
import { markEndings, type Show } from "./show.ts";
import { frame, playing, report, revision, show, speed, USUAL_SPEED } from "./state.ts";

const PHASE_SECONDS = 10;
/** How often figures are redrawn while playing, and boards during a long jump, in milliseconds. */
const FIGURES_MS = 120;
const JUMP_MS = 400;

/** The step that the clock has come to, with its fraction. */
let clock = 0;
/** Which way the timeline is going to a step that was chosen, if it is. */
let jump: "back" | "forward" | undefined;
let scheduled = false;
let lastTick = 0;
let lastFigures = 0;
let lastDraw = 0;
let onEnd: () => void = () => {};

/** The slider runs from one step a second, through the usual speed, to twenty times that. */
export function stepsPerSecond({ timeline, lanes }: Show): number {
  const length = timeline!.measured
    ? timeline!.length
    : Math.max(timeline!.length, lanes[0]!.scene.maze.cellCount);
  const usual = Math.max(1, length / PHASE_SECONDS);
  const past = speed.value - USUAL_SPEED;
  return past <= 0
    ? usual ** (speed.value / USUAL_SPEED)
    : usual * 20 ** (past / (100 - USUAL_SPEED));
}

function seek({ timeline }: Show, step: number): void {
  timeline!.seek(step).catch((error) => {
    playing.value = false;
    report(error);
  });
}

function tick(now: number): void {
  scheduled = false;
  const current = show.value;
  if (!current) return;
  const { timeline } = current;
  if (jump && !timeline?.seeking) [jump, clock] = [undefined, timeline?.position ?? 0];
  if (timeline && playing.value && !jump) {
    const rate = stepsPerSecond(current);
    // A run that cannot keep up is not chased: the clock waits for it.
    clock = Math.min(
      clock + rate * Math.min(now - lastTick, 100) / 1000,
      timeline.position + 1 + rate / 4,
    );
    seek(current, Math.max(timeline.position, Math.floor(clock)));
  }
  lastTick = now;
  markEndings(current);

  const ended = timeline?.run.done && !timeline.seeking;
  const busy = timeline && (playing.value && !ended || timeline.seeking || !timeline.measured);
  batch(() => {
    // A replay passes through steps that nobody asked to see.
    if (!jump || jump === "forward" && now - lastDraw > JUMP_MS) {
      lastDraw = now;
      frame.value++;
    }
    if (!busy || !playing.value && !jump || now - lastFigures > FIGURES_MS) {
      lastFigures = now;
      revision.value++;
    }
  });
  if (busy) refresh();
  if (ended && playing.value) onEnd();
}

/** Asks for a frame. */
export function refresh(): void {
  if (!scheduled) requestAnimationFrame(tick);
  scheduled = true;
}

/** Goes to a step of the present show. */
export function goTo(step: number): void {
  const current = show.value;
  if (!current?.timeline) return;
  jump = step < current.timeline.position || jump === "back" ? "back" : "forward";
  seek(current, Math.max(0, step));
  revision.value++;
  refresh();
}

export function setPlaying(play: boolean): void {
  const timeline = show.value?.timeline;
  playing.value = play;
  lastTick = performance.now();
  if (timeline && !jump) {
    clock = timeline.position;
    if (timeline.seeking) seek(show.value!, clock);
  }
  refresh();
}

/** Puts a show on the board, at a step. `whenEnded` is called if it plays to its end. */
export function present(next: Show, step: number, whenEnded: () => void): void {
  show.value?.timeline?.close();
  [clock, jump, onEnd] = [0, undefined, whenEnded];
  show.value = next;
  next.timeline?.measure().catch(report);
  if (step > 0) goTo(step);
  refresh();
}
