import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { fileURLToPath } from "node:url";

/** A piece of work that is timed, and a check of its answer that is not. */
export interface Trial<Answer = unknown> {
  /** Runs before each round, and is not timed. */
  setUp?(): unknown;
  work(): Answer | Promise<Answer>;
  /** Throws if the answer is wrong. */
  check(answer: Answer): void;
}

/** Makes a trial from the arguments that `measure` was given. Making it is not timed. */
export type Contestant = (...args: string[]) => Trial | Promise<Trial>;

/** A ratio, as tables show it. */
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 1 ? 2 : 1)}x`;

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** What a trial cost. */
export interface Cost {
  /** The median time of the rounds. */
  readonly ms: number;
  /** The most memory that the process held, up to the end of its first round. */
  readonly peakMb: number;
}

/** Keeps the type of a trial's answer between `work` and `check`. */
export function trial<Answer>(work: Trial<Answer>["work"], check: Trial<Answer>["check"]): Trial {
  return { work, check };
}

/** The value that a share of `values` does not exceed. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
}

/** The most memory that this process has held. Linux starts `maxRSS` at the parent's, so ask /proc. */
function peakKilobytes(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))![1]);
}

/** A contestant's name and its arguments. */
export type Entry = [contestant: string, ...args: (string | number)[]];

/**
 * Runs trials in this process, a round of each in turn. One alone gets at least 15 rounds and 0.4
 * seconds, but none after 3 seconds. Several get at least 5 rounds and `seconds`, or 3 rounds if
 * they take three times that.
 */
export async function runTrials(trials: Trial[], seconds: number): Promise<Cost[]> {
  const times = trials.map((): number[] => []);
  const isEnough = (rounds: number, ms: number): boolean =>
    trials.length > 1
      ? ms >= 1000 * seconds && rounds >= (ms >= 3000 * seconds ? 3 : 5)
      : rounds >= 15 && ms >= 400 || ms >= 3000;
  let peakMb = 0;
  for (let round = 0, total = 0; !isEnough(round, total); round++) {
    for (const [index, { setUp, work, check }] of trials.entries()) {
      setUp?.();
      const start = performance.now();
      const answer = await work();
      const ms = performance.now() - start;
      times[index]!.push(ms);
      total += ms;
      peakMb ||= peakKilobytes() / 1024;
      if (round === 0) check(answer);
    }
  }
  return times.map((all) => ({ ms: quantile(all, 0.5), peakMb }));
}

/** Measures contestants in a new process, so that no earlier job has warmed or polluted its JIT. */
function inNewProcess(entries: Entry[], seconds = 8): Cost[] {
  const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  const flags = ["-A", "-q", "--v8-flags=--max-old-space-size=8192", "-c", here("deno.json")];
  const output = execFileSync(Deno.execPath(), [
    "run",
    ...flags,
    here("one.ts"),
    JSON.stringify(entries),
    `${seconds}`,
  ], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return JSON.parse(output);
}

/** Measures one contestant. */
export function measure(...entry: Entry): Cost {
  return inNewProcess([entry])[0]!;
}

/**
 * The times of contestants that must not share a process, as when stepping would slow the code that
 * runs to the end. They take three turns each, and the lowest median counts.
 */
export function compareApart(...entries: Entry[]): number[] {
  const turns = [1, 2, 3].map(() => entries.map((entry) => measure(...entry).ms));
  return entries.map((_, index) => Math.min(...turns.map((turn) => turn[index]!)));
}

/**
 * The median times of contestants that take turns. A shared machine has slow spells that last many
 * seconds, and taking turns gives each the same share of them.
 */
export function compare(...entries: Entry[]): number[] {
  return inNewProcess(entries).map(({ ms }) => ms);
}

/** As `compare`, for a table of many rows. */
export function compareBriefly(...entries: Entry[]): number[] {
  return inNewProcess(entries, 1).map(({ ms }) => ms);
}

/** Prints a Markdown table, a row at a time as each is measured. */
export function table(title: string, heads: string[]): (...cells: (string | number)[]) => void {
  const digits = (value: number): string =>
    value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });
  const row = (...cells: (string | number)[]): void =>
    console.log(
      `| ${cells.map((cell) => typeof cell === "number" ? digits(cell) : cell).join(" | ")} |`,
    );
  console.log(`\n## ${title}\n`);
  row(...heads);
  row(...heads.map(() => "---"));
  return row;
}
