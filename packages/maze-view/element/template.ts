// The inside of a <clew-maze>, and its colours.

import { type Theme, THEMES } from "@clew/maze-canvas";
import { html, svg } from "../dom/elements.ts";

export const PLAY = "M8 5v14l11-7z";
export const PAUSE = "M8 5v14M16 5v14";

export const STYLE = `
:host { display: block; width: 100%; max-width: 100%; color-scheme: inherit }
:host([hidden]), [hidden] { display: none !important }
* { box-sizing: border-box; margin: 0 }
#whole { display: flex; flex-wrap: wrap; gap: 0.5em 1em; align-items: start }
#stage { flex: 3 1 16em; min-width: 0; display: flex; flex-direction: column; gap: 0.4em }
#board { position: relative; width: 100%; max-height: 80vh; aspect-ratio: 1; border-radius: 8px }
[aria-busy] #board { display: grid; place-items: center; background: #8881 }
[aria-busy] #board::after { content: "Loading…" }
[aria-busy] :is(#controls, #status, #key) { visibility: hidden }
#controls { display: flex; gap: 0.3em; align-items: center }
button { flex: none; width: 2.2em; height: 2.2em; padding: 0.35em; font: inherit; color: inherit; background: none; border: 1px solid #8888; border-radius: 50%; cursor: pointer }
button svg { display: block; fill: none; stroke: currentColor; stroke-width: 2.4; stroke-linecap: round; stroke-linejoin: round }
input { flex: 1; min-width: 0; accent-color: var(--clew-route, #d14a00) }
#close-up { position: absolute; z-index: 1; right: 0.5em; bottom: 0.5em; width: auto; padding: 0 0.8em; border-radius: 1.1em; color: CanvasText; background: Canvas }
#status, #key, dl { font-size: 0.87em }
#lesson { flex: 2 1 15em; min-width: 0; display: grid; gap: 0.5em }
#sentence { font-weight: 600 }
#sentence, #next { min-height: 3lh }
ol { padding: 0; list-style: none; font: 0.8em/1.5 ui-monospace, monospace; white-space: pre-wrap }
li { --hang: calc((var(--indent) + 2) * 1ch); padding: 0 0.4em 0 calc(0.4em + var(--hang)); text-indent: calc(-1 * var(--hang)); border-left: 3px solid #8884 }
li[aria-current] { border-color: var(--clew-route, #d14a00); background: #d14a0022; font-weight: 700 }
dl { display: grid; grid-template-columns: auto 1fr; gap: 0 1em }
dd { text-align: right; font-variant-numeric: tabular-nums }
#fault { width: 100%; padding: 0.6em 0.9em; border: 2px solid var(--clew-route, #d14a00); border-radius: 8px; overflow-wrap: anywhere }
`;

function button(id: string, label: string, path: string): HTMLElement {
  const icon = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: path }));
  return html("button", { part: "button", id, "aria-label": label, title: label }, icon);
}

/** The contents of a shadow root. */
export function template(): HTMLElement {
  const controls = html(
    "div",
    { id: "controls", part: "controls", hidden: "" },
    button("back", "Step back", "M15 6l-6 6 6 6"),
    button("toggle", "Play", PLAY),
    button("forward", "Step forward", "M9 6l6 6-6 6"),
    html("input", { id: "slider", type: "range", "aria-label": "Step", value: 0 }),
  );
  const closeUp = html("button", { id: "close-up", part: "button", hidden: "" }, "Show this step");
  const stage = html(
    "div",
    { id: "stage", hidden: "" },
    html("div", { id: "board", part: "board" }, closeUp),
    html("p", { id: "key", part: "key" }),
    controls,
    html("p", { id: "status", part: "status", role: "status" }),
  );
  const lesson = html(
    "div",
    { id: "lesson", part: "explanation", hidden: "" },
    html("p", { id: "sentence" }),
    html("p", { id: "next" }),
    html("ol", { id: "code", "aria-label": "Pseudocode" }),
    html("dl", { id: "facts" }),
  );
  const fault = html("p", { id: "fault", part: "error", role: "alert", hidden: "" });
  return html("div", { id: "whole" }, fault, stage, lesson);
}

/** The colours that custom properties such as `--clew-wall` give an element, over those of its colour scheme. */
export function createTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  const allowsDark = style.colorScheme.includes("dark");
  const isDark = allowsDark &&
    (!style.colorScheme.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
  const base = isDark ? THEMES.dark : THEMES.light;
  const given = Object.entries(base).flatMap(([name, fallback]) => {
    const color = style.getPropertyValue(`--clew-${name}`).trim() ||
      name === "floor" && style.getPropertyValue("--clew-background").trim();
    return color && typeof fallback === "string" && CSS.supports("color", color)
      ? [[name, hexOf(color, fallback)]]
      : [];
  });
  return given.length > 0 ? { ...base, ...Object.fromEntries(given) } : base;
}

/** Any CSS colour as `#rrggbb`, as the browser paints it over another. */
function hexOf(color: string, under: string): string {
  const context = new OffscreenCanvas(1, 1).getContext("2d")!;
  for (context.fillStyle of [under, color]) context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  context.fillStyle = `rgb(${red} ${green} ${blue})`;
  return context.fillStyle;
}
