import { path } from "../input/flag.ts";
import { JSON_FLAG } from "../input/flags.ts";
import { formatColumns } from "../output/columns.ts";
import { readSet } from "../scoring/read_set.ts";
import { addUp, type MazeScore, scoreAll, type Totals } from "../scoring/scores.ts";
import { counted, printable } from "../words.ts";
import { defineCommand } from "./command.ts";

/** The most lines of each kind that are listed below the table. */
const MAX_LISTED = 20;

function formatTotals(totals: [split: string, Totals][]): string {
  const rows = totals.map((
    [split, { mazes, legal, reachesExit, shortest, meanExtraMoves, missing, malformed }],
  ) => [
    split,
    `${mazes}`,
    ...[legal, reachesExit, shortest].map((count) =>
      `${count} (${(100 * count / mazes).toFixed(1)}%)`
    ),
    meanExtraMoves?.toFixed(2) ?? "-",
    `${missing}`,
    `${malformed}`,
  ]);
  return formatColumns([
    "Split",
    "Mazes",
    "Legal",
    "Reaches exit",
    "Shortest",
    "Mean extra moves",
    "Missing",
    "Malformed",
  ], rows);
}

function describeResult({ seed, error, firstError, extraMoves }: MazeScore): string {
  const detail = error ??
    (firstError
      ? `move ${firstError.move}: ${firstError.reason}`
      : extraMoves && counted(extraMoves, "extra move"));
  return detail ? `${seed}: ${detail}` : seed;
}

function formatList(heading: string, lines: readonly string[]): string {
  const more = lines.length > MAX_LISTED
    ? [`and ${lines.length - MAX_LISTED} more, which --json lists`]
    : [];
  const shown = [...lines.slice(0, MAX_LISTED), ...more].map((line) => `  ${printable(line)}\n`);
  return lines.length > 0 ? `\n${heading}:\n${shown.join("")}` : "";
}

export const scoreCommand = defineCommand({
  name: "score",
  operands: "<SET> <PREDICTIONS>",
  summary: "Score predicted routes against a data set: a .jsonl file, or a folder with a manifest",
  flags: {
    algorithm: path(
      "FILE",
      "The file of your own generator, if the set in a folder was made with it",
    ),
    ...JSON_FLAG,
  },
  examples: [
    "clew score set.jsonl predictions.jsonl",
    "clew score pictures predictions.jsonl --json",
  ],
  async run(args, io, [set, predictions]): Promise<number> {
    const { results, unmatched } = scoreAll(
      await readSet(set!, args.algorithm, io),
      await io.readText(predictions!),
    );
    const names = [...new Set(results.flatMap(({ split }) => split ?? []))].sort();
    const splits = names.map((
      name,
    ): [string, Totals] => [name, addUp(results.filter(({ split }) => split === name))]);
    const total = addUp(results);
    if (args.json) {
      io.out.write(
        `${JSON.stringify({ total, splits: Object.fromEntries(splits), results, unmatched })}\n`,
      );
      return 0;
    }
    const listWhere = (test: (result: MazeScore) => unknown): string[] =>
      results.filter(test).map(describeResult);
    io.out.write([
      formatTotals([...splits, ["all", total]]),
      formatList("Missing", listWhere(({ status }) => status === "missing")),
      formatList("Malformed", listWhere(({ status }) => status === "malformed")),
      formatList("Wrong", listWhere(({ firstError }) => firstError)),
      formatList("Longer than a shortest route", listWhere(({ extraMoves }) => extraMoves)),
      formatList(
        "Lines that match no maze",
        unmatched.map(({ line, error }) => `line ${line}: ${error}`),
      ),
    ].join(""));
    return 0;
  },
});
