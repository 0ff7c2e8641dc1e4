import { type GeneratorName, OptionError, type ShapeName, type SolverName } from "@clew/maze-core";
import { findByName, oneOf, show, wholeNumber } from "@clew/maze-core/internal";
import { type EndsRule, Generation, generators, type PickRule } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { MASKS } from "./masks.ts";

export const MODES = ["watch", "race", "play"] as const;

/** What `growing_tree` may grow from. */
export const PICKS = ["mixed", "newest", "oldest", "random"] as const;
/** The longest side, or twice the most rings, that the page generates. */
export const MAX_SIDE = 2000;

/** All that a person can choose. The page's address holds it. */
export interface Settings {
  readonly mode: typeof MODES[number];
  readonly generator: GeneratorName;
  readonly solver: SolverName;
  /** The solvers of a race. */
  readonly rivals: readonly SolverName[];
  readonly shape: ShapeName;
  readonly width: number;
  /** Rows, or the diameter of a polar board. */
  readonly height: number;
  readonly seed: string;
  readonly braid: number;
  /** The name of a ready-made mask, or a mask's text, or nothing. */
  readonly mask: string;
  readonly ends: EndsRule;
  readonly pick: PickRule | "mixed";
  readonly threads: number;
}

export function newSeed(): string {
  return `${Math.floor(Math.random() * 1e6)}`;
}

export function defaults(): Settings {
  const side = innerWidth < 700 ? 20 : 32;
  return {
    mode: "watch",
    generator: "kruskal",
    solver: "astar",
    rivals: ["astar", "bfs", "dfs", "wall"],
    shape: "square",
    width: side,
    height: side,
    seed: newSeed(),
    braid: 0,
    mask: "",
    ends: "opposite",
    pick: "mixed",
    threads: 8,
  };
}

export function ringsOf({ height }: Settings): number {
  return Math.ceil(height / 2);
}

/** The generation that settings ask for. It throws if they do not go together. */
export function generationFor(settings: Settings): Generation {
  const { generator, mask, pick, width, height } = settings;
  wholeNumber("width", width, 1, MAX_SIDE);
  wholeNumber("height", height, 1, MAX_SIDE);
  return new Generation({
    ...settings,
    algorithm: generator,
    rings: ringsOf(settings),
    mask: Object.hasOwn(MASKS, mask) ? MASKS[mask] : mask || undefined,
    pick: generator === "growing_tree" && pick !== "mixed" ? pick : undefined,
  });
}

/** Settings as the fragment of an address, which is never sent to a server. */
export function toFragment(settings: Settings): string {
  const pairs = Object.entries(settings).map(([key, value]) => [key, `${value}`]);
  return `#${new URLSearchParams(pairs)}`.replaceAll("%2C", ",");
}

/** The settings in the fragment of an address, over `base`. It throws if one is not allowed. */
export function fromFragment(fragment: string, base: Settings): Settings {
  const read: Record<string, unknown> = { ...base };
  for (const [key, text] of new URLSearchParams(fragment.slice(1))) {
    if (!Object.hasOwn(base, key)) throw new OptionError(`There is no setting ${show(key)}`);
    const numeric = typeof read[key] === "number" && /^[\d.]+$/.test(text);
    read[key] = key === "rivals" ? text.split(",") : numeric ? Number(text) : text;
  }
  const settings = read as unknown as Settings;
  const solver = (name: string): SolverName => findByName("solver", name, solvers).name;
  wholeNumber("a number of rivals of", settings.rivals.length, 2, 4);
  wholeNumber("threads", settings.threads, 1, 1000);
  oneOf("mode", settings.mode, MODES);
  oneOf("pick", settings.pick, PICKS);
  return {
    ...settings,
    generator: findByName("generator", settings.generator, generators).name,
    solver: solver(settings.solver),
    rivals: settings.rivals.map(solver),
  };
}
