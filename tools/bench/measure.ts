import { execFileSync } from "node:child_process";
import process from "node:process";
import { fileURLToPath } from "node:url";

/** A piece of work that is timed, and a check of its answer that is not. */
export interface Trial<Answer = unknown> {
  work(): Answer | Promise<Answer>;
  /** Throws if the answer is wrong. */
  check(answer: Answer): void;
}

/** Makes a trial from the arguments that `measure` was given. Making it is not timed. */
export type Contestant = (...args: string[]) => Trial | Promise<Trial>;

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

/** Runs a trial's rounds in this process: at least 15 and 0.4 seconds, but none after 3 seconds. */
export async function runTrial({ work, check }: Trial): Promise<Cost> {
  const times: number[] = [];
  let peakMb = 0;
  for (let total = 0; (times.length < 15 || total < 400) && total < 3000; total += times.at(-1)!) {
    const start = performance.now();
    const answer = await work();
    times.push(performance.now() - start);
    if (times.length > 1) continue;
    peakMb = process.resourceUsage().maxRSS / 1024;
    check(answer);
  }
  return { ms: quantile(times, 0.5), peakMb };
}

/** Measures a contestant in a process of its own, so that none warms or pollutes another's JIT. */
export function measure(contestant: string, ...args: (string | number)[]): Cost {
  const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  const command = [
    "run",
    "-A",
    "-q",
    "--v8-flags=--max-old-space-size=8192",
    "-c",
    here("deno.json"),
  ];
  const output = execFileSync(Deno.execPath(), [
    ...command,
    here("one.ts"),
    contestant,
    ...args.map(String),
  ], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return JSON.parse(output);
}

/** A contestant's name and its arguments. */
export type Entry = [contestant: string, ...args: (string | number)[]];

/**
 * Times contestants in turn, three times over, and gives each one's best median. A shared machine
 * has slow spells that last seconds, and one of those must not decide a ratio.
 */
export function compare(...entries: Entry[]): number[] {
  const passes = [1, 2, 3].map(() => entries.map((entry) => measure(...entry).ms));
  return entries.map((_, index) => Math.min(...passes.map((pass) => pass[index]!)));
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
