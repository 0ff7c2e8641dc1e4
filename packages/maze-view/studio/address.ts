// Settings as the fragment of an address, which is never sent to a server.

import { OptionError } from "@clew/maze-core";
import { show } from "@clew/maze-core/internal";
import { OF_THE_MAZE, type Settings, UNUSED } from "./settings.ts";

/** The fragment for some settings. Over a file it has the file's name, in place of what makes a maze. */
export function toFragment(settings: Settings, file?: string): string {
  const isMoot = (key: string): boolean =>
    key in UNUSED && !settings[key as keyof Settings] ||
    file !== undefined && key !== "seed" && OF_THE_MAZE.some((each) => each === key);
  const pairs = Object.entries(settings).filter(([key]) => !isMoot(key)).map((
    [key, value],
  ) => [key, `${value}`]);
  return `#${new URLSearchParams(file === undefined ? pairs : [["file", file], ...pairs])}`
    .replaceAll("%2C", ",");
}

/** The settings that a fragment gives, unchecked. `base` shows which there are. */
export function fromFragment(fragment: string, base: Settings): Partial<Settings> {
  const pairs = [...new URLSearchParams(fragment.slice(1))].map(([key, text]) => {
    if (key === "file") {
      throw new OptionError(
        `It showed the file ${text}, which a link cannot hold: open that again.`,
      );
    }
    if (!Object.hasOwn(base, key)) throw new OptionError(`There is no setting ${show(key)}.`);
    const isNumber = typeof base[key as keyof Settings] === "number";
    return [key, key === "rivals" ? text.split(",") : isNumber ? Number(text || NaN) : text];
  });
  return Object.fromEntries(pairs);
}
