import { NONE } from "@clew/maze-core/internal";
import type { Narrator, Site } from "./narrator.ts";

/** What a user's algorithm says about its next step. */
interface Saying {
  readonly sentence: string;
  /** The line of its pseudocode, from 0. */
  readonly line?: number;
}

/** Narrates a user's algorithm: by what it says, or else by what each step plainly is. */
export function narrateCustom(site: Site, lines: readonly string[] = []): Narrator {
  let said: Saying | undefined;
  return {
    pseudocode: Object.fromEntries(lines.entries()),
    hear: (note: Saying) => said = note,
    follow({ type, from, cell }) {
      const saying = said;
      said = undefined;
      // A generator's walk is not checked, so its cells may be anything.
      const at = (place: number): string =>
        site.layout.cells[place] === undefined ? `cell ${place}` : site.at(place);
      return () => {
        if (saying) return [`${saying.line}`, `${saying.sentence}`];
        const barrier = (): string =>
          type === "carve" || type === "wall" ? site.between(from, cell) : "";
        const deeds: Record<string, string> = {
          carve: `opens ${barrier()}`,
          wall: `closes ${barrier()}`,
          clear: "opens every inner wall",
          spawn: `starts at ${at(cell)}`,
          move: from === NONE
            ? `starts a walk at ${at(cell)}`
            : `goes from ${at(from)} to ${at(cell)}`,
          backtrack: `goes back from ${at(from)} to ${at(cell)}`,
          expand: `takes ${at(cell)}${from === NONE ? "" : `, which it found from ${at(from)}`}`,
          erase: `takes ${at(cell)} off its walk`,
          fill: `rules out ${at(cell)}`,
        };
        return ["", `It ${deeds[type]}.`];
      };
    },
    outlook: () => ({ next: "", choices: [] }),
  };
}
