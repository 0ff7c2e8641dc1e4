// What each colour on a board means. The counts come from the picture, so they agree with it.

import type { Scene, Theme } from "@clew/maze-canvas";
import {
  ACTIVE,
  FILLED,
  FLOOR,
  FRONTIER,
  GROUP,
  groupGround,
  stateOf,
  UNBUILT,
  VISITED,
} from "@clew/maze-canvas/internal";
import { colorOfTone, figure } from "@clew/maze-view/internal";
import { BRUSHES } from "./brushes.ts";
import type { Mark, Tone } from "@clew/maze-view/explain";
import { ENDS } from "./editor/handles.ts";

/** One line of a legend: a sample of what is drawn, what it means, and how many there are. */
export interface Entry {
  readonly form: "cell" | "line" | "dot" | "marks" | "arrow" | "diamond" | "ring" | "none";
  readonly colors: readonly string[];
  readonly meaning: string;
  readonly count?: number;
}

export function entry(
  form: Entry["form"],
  color: string | readonly string[],
  meaning: string,
  count?: number,
): Entry {
  return { form, colors: [color].flat(), meaning, count };
}

/** The markers of the two ends. One that is no gap in the rim is a disc or a diamond. */
export function endEntries(scene: Scene, theme: Theme): Entry[] {
  const [entrance, exit] = ENDS.map((end) => stateOf(scene).markersOf(end)[0]);
  return [
    entry(entrance?.gap === null ? "dot" : "arrow", theme.entrance, "Entrance"),
    entry(exit?.gap === null ? "diamond" : "arrow", theme.exit, "Exit"),
  ];
}

/** Each colour of ground on a board, with what it costs. */
export function groundEntries(scene: Scene, theme: Theme): Entry[] {
  const { terrain } = stateOf(scene);
  if (!terrain?.costs) return [];
  return groupGround(terrain, terrain.costs.keys(), theme.floor).map(({ color, cells }) => {
    const costs = cells.map((cell) => terrain.costOf(cell));
    const [least, most] = [Math.min, Math.max].map((pick) => costs.reduce((a, b) => pick(a, b)));
    const brush = Object.values(BRUSHES).find(({ cost }) => cost === least && cost === most);
    const price = least === most ? figure(least!) : `${figure(least!)} to ${figure(most!)}`;
    const meaning = `${brush?.title ?? "Ground"}: costs ${price} to enter`;
    return entry("cell", color, least === Infinity ? "Closed ground" : meaning, cells.length);
  });
}

function building(scene: Scene, theme: Theme): (Entry | false)[] {
  const { shows, cells: { tally }, openCount, agents, building } = stateOf(scene);
  const solids = scene.maze.cellCount - openCount;
  const unbuilt = Math.max(0, tally[UNBUILT]! - solids);
  const inSets = shows === "sets" && building;
  return [
    inSets &&
    entry(
      "cell",
      [...theme.groups, theme.floor],
      "Separate sets of joined cells",
      scene.counts.sets - unbuilt,
    ),
    !inSets &&
    entry(
      "cell",
      theme.floor,
      shows === "stack" ? "Finished" : "In the maze",
      Math.min(openCount, tally[FLOOR]!),
    ),
    shows === "stack" && entry("cell", theme.active, "On the stack", tally[ACTIVE]),
    shows === "walk" && entry("cell", theme.active, "On the walk", tally[ACTIVE]),
    shows === "frontier" && entry("cell", theme.frontier, "On the frontier", tally[FRONTIER]),
    entry("cell", theme.unbuilt, "Not reached yet", unbuilt),
    (building || agents.size > 0) &&
    entry("dot", theme.route, shows === "walk" ? "The walk, and the last step" : "The last step"),
  ];
}

function solving(scene: Scene, theme: Theme): (Entry | false)[] {
  const { shows, cells: { tally }, solved, agents } = stateOf(scene);
  const { route, turns } = scene.counts;
  const grouped = tally.subarray(GROUP).reduce((a, b) => a + b);
  const [isSearch, isThreaded] = [shows === "frontier", shows === "agents"];
  const line = solved
    ? "Route, in moves"
    : shows === "stack"
    ? "Stack: the route so far"
    : !isSearch && !isThreaded && "Route so far";
  return [
    isThreaded
      ? entry("dot", theme.agents, "Live threads, a colour each", agents.size)
      : !solved && entry("dot", theme.route, isSearch ? "Being expanded" : "Where it is"),
    isThreaded && entry("cell", theme.groups, "Trails of the threads", grouped),
    entry(
      "cell",
      theme.visited,
      isSearch ? "Expanded" : isThreaded ? "Trails of those that died" : "Visited",
      tally[VISITED],
    ),
    !isThreaded && grouped > 0 &&
    entry("cell", theme.groups[1]!, "Expanded from the exit", grouped),
    (isSearch || isThreaded || tally[FRONTIER]! > 0) &&
    entry(
      "cell",
      theme.frontier,
      isThreaded ? "Waiting for a thread" : "Open set",
      tally[FRONTIER],
    ),
    tally[FILLED]! > 0 && entry("cell", theme.filled, "Dead ends filled", tally[FILLED]),
    ...groundEntries(scene, theme),
    shows === "marks" && entry("marks", theme.wall, "A mark for each pass"),
    turns !== undefined && entry("none", [], "Sum of quarter turns", turns),
    line && entry("line", theme.route, line, route),
  ];
}

const TONES: Record<Tone, string> = {
  now: "The wall that changed",
  next: "What can come next",
  held: "What it keeps in mind",
  "ruled-out": "Tried, and left",
};

/** The legend of some boards. With several, it has no counts. */
export function createLegend(
  scenes: readonly Scene[],
  theme: Theme,
  { generating = false, marks = [] as readonly Mark[] } = {},
): Entry[] {
  const entries = scenes.flatMap((scene) => (generating ? building : solving)(scene, theme))
    .filter((each) => each !== false)
    .flatMap((each) =>
      scenes.length === 1 ? [each] : each.form === "none" ? [] : [{ ...each, count: undefined }]
    );
  // Where two boards give one colour different meanings, it has both.
  const byLook = new Map<string, Entry>();
  for (const each of entries) {
    const known = byLook.get(`${each.form} ${each.colors}`)?.meaning ?? each.meaning;
    const meaning = known.toLowerCase().includes(each.meaning.toLowerCase())
      ? known
      : `${known}; ${each.meaning.toLowerCase()}`;
    byLook.set(`${each.form} ${each.colors}`, { ...each, meaning });
  }
  const tones = new Set(marks.flatMap(({ type, tone }) => type === "label" ? [] : [tone]));
  const hasEnds = !stateOf(scenes[0]!).building;
  return [
    ...byLook.values(),
    ...[...tones].map((tone) => entry("ring", colorOfTone(tone, theme), TONES[tone])),
    ...hasEnds ? endEntries(scenes[0]!, theme) : [],
  ];
}
