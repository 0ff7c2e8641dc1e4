import { type Theme, THEMES } from "@clew/maze-draw/canvas";
import type { JSX } from "preact";
import { dark } from "../model/state.ts";
import { figure } from "./parts.tsx";

/** One line of a legend: a sample of what is drawn, what it means, and how many there are. */
export type Entry = [
  form: "cell" | "back" | "line" | "dot" | "marks" | "none",
  color: keyof Theme,
  meaning: string,
  count?: number,
];

function stripes(colors: readonly string[]): string {
  return `conic-gradient(${colors.slice(0, 4).map((color, i) => `${color} 0 ${25 * (i + 1)}%`)})`;
}

export function Legend(
  { entries, ends = true }: { entries: (Entry | false)[]; ends?: boolean },
): JSX.Element {
  const theme = dark.value ? THEMES.dark : THEMES.light;
  const sample = (form: string, key: keyof Theme): JSX.Element => {
    const color = form === "back" ? theme.groups[1]! : theme[key];
    return (
      <i class={form} style={{ "--paint": typeof color === "string" ? color : stripes(color) }} />
    );
  };
  return (
    <ul class="legend" aria-label="Legend">
      {entries.filter((entry) => entry !== false).map(([form, color, meaning, count]) => (
        <li key={meaning}>
          {sample(form, color)}
          <span>{meaning}</span> {count !== undefined && <b>{figure(count)}</b>}
        </li>
      ))}
      {ends && <li>{sample("arrow", "entrance")}Entrance {sample("arrow", "exit")}Exit</li>}
    </ul>
  );
}
