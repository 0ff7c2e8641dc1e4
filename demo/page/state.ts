// The page's one studio, and its ties to the browser.

import { type Theme, THEMES } from "@clew/maze-canvas";
import { Camera, Gestures } from "@clew/maze-view";
import { defaultSettings, HistoryWriter, type Setup, Studio } from "@clew/maze-studio";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { jobs } from "./jobs.ts";
import { type Launch, launchFileAddress } from "./launch.ts";

/** How often words and figures are redrawn while playing, in milliseconds. */
const FIGURES_MS = 120;

export const launch: Launch = JSON.parse(document.getElementById("launch")!.textContent!);

export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.onchange = () => matches.value = list.matches;
  return matches;
}

/** What an entry of the history holds. `id` tells which launch it is from. */
interface Entry {
  readonly id?: string;
  readonly kept?: Setup;
}

const writer = new HistoryWriter<[Setup, fragment: string]>(([kept, fragment], isNew) => {
  const write = (entry: Entry): void =>
    history[isNew ? "pushState" : "replaceState"](entry, "", fragment);
  try {
    write({ id: launch.id, kept });
  } catch {
    write({ id: launch.id }); // The file is too large to keep. After a reload, its address says so.
  }
});
for (const type of ["beforeunload", "pagehide"]) addEventListener(type, () => writer.flush());

const calm = media("(prefers-reduced-motion: reduce)");
export const studio: Studio = new Studio({
  defaults: defaultSettings(innerWidth < 700 ? 20 : 32),
  isCalm: () => calm.value,
  remember: (setup, fragment, write) => writer.write([setup, fragment], write),
  jobs,
}, launch.config);
export const camera: Camera = new Camera({ arrangeFloors: true });
export const gestures: Gestures = new Gestures(camera);

const revision = signal(0);
let due: ReturnType<typeof setTimeout> | undefined;

/** Redraws the components at once. */
export function refresh(): void {
  clearTimeout(due);
  due = undefined;
  revision.value++;
}

/** The studio, for a component that is to follow it. */
export function useStudio(): Studio {
  revision.value;
  return studio;
}

let shown: unknown[] = [];
studio.subscribe(() => {
  const { stage: { hand, player }, state, notice, busy } = studio;
  gestures.hand = hand;
  const now = [player.playing, player.lanes, state, notice, busy];
  if (!now[0] || now.some((part, index) => part !== shown[index])) refresh();
  else due ??= setTimeout(refresh, FIGURES_MS);
  shown = now;
});

/** Whether the cells are too small to read or to draw on. */
export const tooFar: Signal<boolean> = signal(false);
camera.subscribe(() => tooFar.value = camera.isTooFar);

/** Shows what the history has kept, or the address asks for, or the demo was started with. */
export async function arrive(): Promise<boolean> {
  writer.drop();
  const { id, kept }: Entry = history.state ?? { id: launch.id };
  const isStale = id !== launch.id;
  if (kept && !isStale) return await studio.restore(kept);
  const fragment = isStale ? "" : location.hash;
  if (fragment || !launch.files) return studio.followLink(fragment);
  const [file, ...linked] = await Promise.all(launch.files.map(async (name, index) => ({
    name,
    bytes: new Uint8Array(await (await fetch(launchFileAddress(index))).arrayBuffer()),
  })));
  return await studio.files.open({ ...file!, linked });
}

/** The browser's storage, unless the user has turned it off. */
function stored(): Storage | undefined {
  try {
    return globalThis.localStorage;
  } catch {
    return undefined;
  }
}

const prefersDark = media("(prefers-color-scheme: dark)");
const chosen: Signal<string | undefined> = signal(stored()?.getItem("clew-theme") ?? undefined);
export const dark: ReadonlySignal<boolean> = computed(() =>
  chosen.value ? chosen.value === "dark" : prefersDark.value
);
export const theme: ReadonlySignal<Theme> = computed(() => dark.value ? THEMES.dark : THEMES.light);

export function switchTheme(): void {
  chosen.value = dark.value ? "light" : "dark";
  stored()?.setItem("clew-theme", chosen.value);
}
