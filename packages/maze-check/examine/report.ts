// What trying an algorithm has shown, as data and as text.

import { toAscii, toText } from "@clew/maze-formats";
import { type Claim, CLAIMS, type Trial, wasStopped } from "./trials.ts";

/** The smallest board on which an algorithm fails. */
export interface Counterexample {
  /** A description of the failure. */
  readonly fault: string;
  /** The board as text, if it is of squares. */
  readonly picture?: string;
  /** The command that reproduces the failure. */
  readonly command: string;
}

/** The result of testing one property of an algorithm. */
export interface Finding {
  /** The name of the property, such as `"shortest"`. */
  readonly key: Claim;
  /** A sentence that describes the property. */
  readonly claim: string;
  /**
   * Whether the property is required. `complete` and `shortest` are required only if the solver
   * declares them or you ask for them.
   */
  readonly required: boolean;
  /** Whether the property held on every board. It is `null` if a run ended too early to tell. */
  readonly holds: boolean | null;
  /** The smallest failing board, if there is one. */
  readonly counterexample?: Counterexample;
}

/** The result of testing an algorithm. */
export interface Report {
  /** The algorithm's name. */
  readonly name: string;
  /** Whether every required property holds. */
  readonly passed: boolean;
  /** How many boards it was tried on. */
  readonly boards: number;
  /** The result for each property. */
  readonly findings: readonly Finding[];
  /**
   * Reasons why some boards were skipped without failing, such as a stack overflow on a large
   * board.
   */
  readonly notes?: readonly string[];
  /** The whole report, as `clew check` prints it. */
  readonly text: string;
}

/** A claim, whether it must hold, and the trial that it failed, if any. */
export interface Verdict {
  readonly claim: Claim;
  readonly required: boolean;
  readonly failed: Trial | undefined;
  /** Whether the trials show nothing either way, though they all ended. */
  readonly isUnknown?: boolean;
}

/** A larger board would bury the report. */
const MAX_PICTURED = 64 * 64;

/** The board of a trial as text, if it is one that text can hold. */
function drawBoard({ maze, route }: Trial): string | undefined {
  if (!maze.shape.can.text || maze.cellCount > MAX_PICTURED) return undefined;
  return (maze.walls === "thin" ? toAscii : toText)(maze, { route });
}

function formatFinding(
  { claim, required, holds, counterexample }: Finding,
  failed?: Trial,
): string {
  const verdict = holds === null ? "?   " : holds ? "yes " : required ? "FAIL" : "no  ";
  if (!counterexample) return `${verdict}  ${claim}\n`;
  const { fault, picture = "", command } = counterexample;
  const hint = failed?.maze.shape.name === "square" || failed?.isRefused
    ? picture
    : 'If it is only for squares, say so with shapes: ["square"].\n';
  return `${verdict}  ${claim}${required ? "" : " (not required)"}\n${
    `Here ${fault}:\n${hint}${command}`.replace(/^/gm, "        ")
  }\n`;
}

export function createReport(
  name: string,
  verdicts: readonly Verdict[],
  { trials, notes }: { trials: readonly Trial[]; notes: readonly string[] },
): Report {
  const isShown = trials.length > 0 && !trials.some(wasStopped);
  const findings = verdicts.map(({ claim, required, failed, isUnknown }): Finding => ({
    key: claim,
    claim: CLAIMS[claim],
    required,
    holds: failed ? false : isShown && !isUnknown || null,
    counterexample: failed &&
      { fault: `${failed.faults[claim]}`, picture: drawBoard(failed), command: failed.command },
  }));
  const lines = [
    `${name}, on ${trials.length} boards:\n`,
    ...findings.map((finding, at) => formatFinding(finding, verdicts[at]!.failed)),
    ...notes.map((note) => `note  ${note}\n`),
  ];
  return {
    name,
    passed: findings.every(({ required, holds }) => holds || !required),
    boards: trials.length,
    findings,
    ...notes.length > 0 ? { notes } : {},
    text: lines.join(""),
  };
}
