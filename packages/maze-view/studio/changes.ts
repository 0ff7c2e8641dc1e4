// What else follows when some settings change.

import type { Config } from "@clew/maze-core";
import { checked, OF_THE_MAZE, type Settings, UNUSED } from "./settings.ts";

/** The side of a maze that a person can walk in a minute or two. */
const WALKABLE = 12;

/** New settings, and what they call for. */
interface Change {
  readonly settings: Settings;
  /** Whether the board is another. */
  readonly isResized: boolean;
  /** Whether a maze must be generated, and not only put to another use. */
  readonly makesMaze: boolean;
  /** What was done that nobody asked for. */
  readonly notice: string | false;
}

/** Applies some changes, unless they change nothing. It throws if they are not allowed. */
export function changeOf(
  old: Settings,
  changes: Partial<Settings>,
  defaults: Settings,
  hasFile: boolean,
): Change | undefined {
  let settings = checked(changes, old);
  const keys = Object.keys(changes).filter((key) =>
    `${settings[key as "seed"]}` !== `${old[key as "seed"]}` || hasFile && key === "generator"
  );
  if (keys.length === 0) return undefined;
  const isResized = keys.some((key) => /shape|width|height|mask/.test(key));
  const isAsLaunched = old.width === defaults.width && old.height === defaults.height && !hasFile;
  const shrinks = settings.mode === "play" && keys.includes("mode") && isAsLaunched &&
    old.width > WALKABLE + 4;
  const makesMaze = shrinks ||
    keys.some((key) => OF_THE_MAZE.some((each) => each === key && (!hasFile || key !== "seed")));
  if (shrinks) settings = walkable(settings);
  // Ends that are given as cells mean nothing on another board, nor terrain in another maze.
  if (isResized && !changes.ends && settings.ends.includes(",")) {
    settings = { ...settings, ends: "opposite" };
  }
  if (makesMaze) settings = { ...settings, terrain: "" };
  if (settings.shape !== "square") settings = { ...settings, weave: 0, wrap: "", rooms: "" };
  const notice = shrinks &&
    `Play starts on a maze of ${WALKABLE} x ${WALKABLE}. Maze settings has other sizes, and Back the maze before.`;
  return { settings, isResized, makesMaze, notice };
}

export function withConfig(base: Settings, { width, height, generator, solver }: Config): Settings {
  return {
    ...base,
    ...UNUSED,
    difficulty: base.difficulty,
    mode: "watch",
    shape: "square",
    mask: "",
    ends: base.ends.includes(",") ? "opposite" : base.ends,
    width,
    height,
    generator,
    solver,
  };
}

export function walkable(settings: Settings): Settings {
  return {
    ...settings,
    width: Math.min(WALKABLE, settings.width),
    height: Math.min(WALKABLE, settings.height),
  };
}
