// Which options, boards and algorithms go together. Errors and menus give the same answer.

import { classifyBoard, NEEDS, type ShapeName, SHAPES } from "../board/shapes/abilities.ts";
import { OptionError } from "../checks/errors.ts";
import { named, phrase } from "../checks/phrase.ts";
import { listed } from "../checks/values.ts";
import { GENERATION_OPTIONS } from "./generation.ts";
import { SOLVE_OPTIONS } from "./solve.ts";
import { isUsed, namesIn, type OptionName, OPTIONS, type Options } from "./table.ts";

/** What an algorithm says of its needs. */
interface Algorithm {
  readonly name: string;
  readonly shapes: readonly ShapeName[];
  readonly custom?: boolean;
  readonly masks?: boolean;
  readonly minThreads?: number;
}

/** Options, and the algorithms that are to run with them. */
export interface Choices extends Options {
  readonly generator?: Algorithm;
  readonly solver?: Algorithm;
}

type Role = "generator" | "solver";

/** Why something cannot go with the rest. */
export interface Conflict {
  /** What it cannot go with: the board, an algorithm, or an option. */
  readonly with: "board" | Role | OptionName;
  /** A few words for a menu, which follow its name: "needs square cells", "takes no mask". */
  readonly reason: string;
  /** The error that the library throws for it. */
  error(): OptionError;
}

/** For each role, its options, and some of Clew's algorithms that run on every board. */
const ROLES = {
  generator: { options: GENERATION_OPTIONS, anywhere: ["dfs", "kruskal", "prim"] },
  solver: { options: SOLVE_OPTIONS, anywhere: ["bfs", "astar", "wall"] },
};

function takes(algorithm: Algorithm, name: OptionName): boolean {
  const { algorithms, kind } = OPTIONS[name];
  if (kind === "mask") return !!algorithm.masks;
  return !algorithms || !algorithm.custom && algorithms.includes(algorithm.name);
}

/** The names of some algorithms that take an option. */
function listTakers(name: OptionName, role: Role): string {
  return listed(OPTIONS[name].algorithms ?? ROLES[role].anywhere, "or");
}

function notTaken(name: OptionName, role: Role, choices: Choices): OptionError {
  const [algorithm, takers] = [choices[role]!.name, listTakers(name, role)];
  const message = name === "mask"
    ? `Cannot use ${algorithm} with a mask: use ${takers}`
    : phrase`Cannot use ${named(name)} with this ${role}, ${algorithm}: use ${takers}`;
  const wanted = `used with ${takers}`;
  return new OptionError(message, { option: name, given: choices[name], wanted });
}

/** A chosen option that excludes `name`, or that `name` excludes. A default word counts if it is given. */
function findRival(name: OptionName, choices: Choices): OptionName | undefined {
  return namesIn(OPTIONS).find((other) =>
    (OPTIONS[name].excludes?.includes(other) || OPTIONS[other].excludes?.includes(name)) &&
    (isUsed(other, choices[other]) || typeof choices[other] === "string")
  );
}

function optionConflict(name: OptionName, choices: Choices): Conflict | undefined {
  const { board } = OPTIONS[name];
  const { kind, can } = classifyBoard(choices);
  if (board && !can[board]) {
    const reason = `needs ${NEEDS[board]}`;
    const message = phrase`Cannot use ${named(name)} on a ${kind} board: it ${reason}`;
    const details = { option: name, given: choices[name], wanted: `used on ${NEEDS[board]}` };
    return { with: "board", reason, error: () => new OptionError(message, details) };
  }
  const rival = findRival(name, choices);
  if (rival) {
    const message = phrase`Cannot use ${named(name)} with ${named(rival)}: choose one of them`;
    const error = (): OptionError => new OptionError(message, { option: name });
    return { with: rival, reason: `cannot be used with ${rival}`, error };
  }
  const role = Object.hasOwn(SOLVE_OPTIONS, name) ? "solver" : "generator";
  const algorithm = choices[role];
  if (!algorithm || takes(algorithm, name)) return undefined;
  const reason = `needs ${OPTIONS[name].algorithms ? "" : `a ${role} such as `}${
    listTakers(name, role)
  }`;
  return { with: role, reason, error: () => notTaken(name, role, choices) };
}

/** An algorithm that lists every shape runs on any board. One that lists fewer needs them plain. */
function boardConflict(role: Role, choices: Choices): Conflict | undefined {
  const { name, shapes } = choices[role]!;
  const { kind, isPlain } = classifyBoard(choices);
  const needed = isPlain ? [choices.shape ?? "square"] : SHAPES;
  if (needed.every((shape) => shapes.includes(shape))) return undefined;
  const reason = `needs ${isPlain ? "" : "plain "}${shapes.join(" or ")} cells`;
  const others = listed(ROLES[role].anywhere, "and");
  const message =
    `Cannot use ${name} on a ${kind} board: it ${reason}; ${others} work on every shape`;
  const wanted = `a ${role} that runs on a ${kind} board`;
  const details = { option: "algorithm", given: name, wanted };
  return { with: "board", reason, error: () => new OptionError(message, details) };
}

function threadConflict({ name, minThreads = 0 }: Algorithm, given?: number): Conflict | undefined {
  if (minThreads === 0 || !(given! < minThreads)) return undefined;
  const wanted = `${minThreads} or more for ${name}`;
  const message = phrase`Cannot use ${named("maxThreads")} ${given}: it must be ${wanted}`;
  return {
    with: "maxThreads",
    reason: `needs a thread limit of ${minThreads} or more`,
    error: () => new OptionError(message, { option: "maxThreads", given, wanted }),
  };
}

function algorithmConflict(role: Role, choices: Choices): Conflict | undefined {
  const algorithm = choices[role];
  if (!algorithm) return undefined;
  const names: OptionName[] = namesIn(ROLES[role].options);
  const name = names.find((name) => isUsed(name, choices[name]) && !takes(algorithm, name));
  if (name) {
    return { with: name, reason: `takes no ${name}`, error: () => notTaken(name, role, choices) };
  }
  return boardConflict(role, choices) ?? threadConflict(algorithm, choices.maxThreads);
}

/**
 * Why the generator or the solver of some choices cannot go with the rest of them, if it cannot. Of
 * an option it says whether it could be used, whatever its value is now.
 */
export function findConflict(subject: Role | OptionName, choices: Choices): Conflict | undefined {
  return subject === "generator" || subject === "solver"
    ? algorithmConflict(subject, choices)
    : optionConflict(subject, choices);
}

/** Throws the error for the first of some choices that cannot go with the rest. */
export function checkChoices(choices: Choices): void {
  const used = namesIn(choices).filter((name) =>
    Object.hasOwn(OPTIONS, name) && isUsed(name as OptionName, choices[name])
  );
  for (const subject of [...used, "generator", "solver"] as const) {
    const conflict = findConflict(subject, choices);
    if (conflict) throw conflict.error();
  }
}
