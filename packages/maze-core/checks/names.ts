import { refuse, show } from "./values.ts";
import { OptionError } from "./errors.ts";

/** A name as people type it, in the one spelling that the lists use. */
export function normalName(typed: string): string {
  const plain = typed.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return plain.replace(/[\s_\p{Pd}]+/gu, "_").replace(/^a_?(\*|star)$/, "astar");
}

/** The fewest insertions, deletions, changes and swaps of letters that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 0; i < a.length; i++) {
    const [above, row] = [rows[i]!, [i + 1]];
    for (let j = 0; j < b.length; j++) {
      const swapped = a[i] === b[j - 1] && a[i - 1] === b[j] ? rows[i - 1]![j - 1]! + 1 : Infinity;
      row.push(Math.min(row[j]! + 1, above[j + 1]! + 1, above[j]! + +(a[i] !== b[j]), swapped));
    }
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

/** What textbooks and other libraries call the algorithms whose names in Clew are short. */
const COMMON_NAMES = new Map([
  ["dfs", ["depth_first_search", "recursive_backtracker", "backtracker", "backtracking"]],
  ["rec", ["recursive_division", "division"]],
  ["aldous", ["aldous_broder"]],
  ["kruskal", ["randomized_kruskal"]],
  ["prim", ["randomized_prim"]],
  ["bfs", ["breadth_first_search", "lee"]],
  ["deadend", ["dead_end_filling"]],
  ["dijkstra", ["uniform_cost_search"]],
  ["greedy", ["best_first_search"]],
  ["mouse", ["random_mouse", "random_walk"]],
  ["mouse_thread", ["threaded_mice"]],
  ["routing", ["maze_routing"]],
  ["wall", ["wall_follower", "right_hand_rule"]],
  ["wall_thread", ["threaded_wall_followers"]],
]);

/** How unlike two names are. One that starts with the other is close, and closer if it shares more. */
function nameDistance(typed: string, known: string): number {
  let shared = 0;
  while (shared < typed.length && typed[shared] === known[shared]) shared++;
  const isPrefix = shared >= 3 && shared === Math.min(typed.length, known.length) || shared >= 12;
  return Math.min(editDistance(typed, known), isPrefix ? 1 + 1 / shared : Infinity);
}

/** A question that offers the known name closest to a mistyped one, or "" if none is close. */
export function suggestion(typed: string, known: readonly string[]): string {
  const name = typed.slice(0, 40).toLowerCase();
  const distances = known.map((each) => {
    const forms = [each.toLowerCase(), ...COMMON_NAMES.get(each) ?? []];
    return Math.min(...forms.map((form) => nameDistance(name, form)));
  });
  const least = Math.min(...distances);
  const isClose = least <= Math.min(2, name.length / 2);
  return isClose ? ` (did you mean ${known[distances.indexOf(least)]}?)` : "";
}

/**
 * The known name that differs from `typed` by one letter or by its case. This finds typos among
 * names that may also be the user's own, where a looser match would refuse good ones.
 */
export function findMisspelt(typed: string, known: readonly string[]): string | undefined {
  if (typed.length < 4 || typed.length > 40 || known.includes(typed)) return undefined;
  return known.find((name) => editDistance(typed.toLowerCase(), name) <= 1);
}

/** A name that is not known, a suggestion, and all the known ones. */
export function alternativesTo(typed: string, known: readonly string[]): string {
  const hint = suggestion(normalName(typed), known);
  return `${show(typed)}${hint}; use one of ${known.join(", ")}`;
}

/** The known name that someone typed. */
export function matchName<T extends string>(kind: string, typed: unknown, known: readonly T[]): T {
  const given = (typed as { name?: unknown })?.name ?? typed;
  const option = kind === "generator" || kind.endsWith("solver") ? "algorithm" : kind;
  const wanted = `one of ${known.join(", ")}`;
  if (typeof given !== "string") refuse(option, typed, wanted);
  const name = normalName(given) as T;
  if (known.includes(name)) return name;
  const details = { option, given, wanted };
  throw new OptionError(`Unknown ${kind} ${alternativesTo(given, known)}`, details);
}

/** The member of a list that has the name someone typed. */
export function findByName<T extends { readonly name: string }>(
  kind: string,
  typed: unknown,
  list: readonly T[],
): T {
  const names = list.map(({ name }) => name);
  return list[names.indexOf(matchName(kind, typed, names))]!;
}
