import { OptionError } from "@clew/maze-core";
import { layoutOf, seedText, wholeNumber } from "@clew/maze-core/internal";
import { type Puzzle, toBooklet } from "@clew/maze-draw";
import { checkCells, checkDrawable } from "@clew/maze-draw/internal";
import { type GenerateOptions, Generation } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import type { Command } from "./command.ts";
import { BOARD, PAPER } from "../input/flags.ts";
import type { Host } from "../host.ts";
import { generateOptions, sizeFrom } from "../input/inputs.ts";
import { deliver, paperOptions } from "../output/outputs.ts";
import { reportSeed } from "../output/reports.ts";
import { CLEAR, progressBar } from "../output/terminal.ts";

interface Size {
  readonly width: number;
  readonly height: number;
}

function* puzzles(
  options: GenerateOptions,
  count: number,
  last: Size | undefined,
  host: Host,
): Generator<Puzzle> {
  const first: Size = new Generation(options).maze;
  const runs: Generation[] = [];
  // All boards are measured before any is carved.
  for (let index = 0, cells = 0; index < count; index++) {
    const grown = (side: keyof Size): number =>
      Math.round(
        first[side] + ((last ?? first)[side] - first[side]) * index / Math.max(1, count - 1),
      );
    const run = new Generation({
      ...options,
      width: grown("width"),
      height: grown("height"),
      seed: `${options.seed}-${index + 1}`,
    });
    checkDrawable(run.maze, "PDF");
    checkCells(cells += run.maze.cellCount, "a booklet");
    runs.push(run);
  }
  for (const [index, run] of runs.entries()) {
    const { name, size } = layoutOf(run.maze).shape;
    const caption = `Seed ${run.seed}  ·  ${run.algorithm.name}  ·  ${name}, ${size}`;
    yield { maze: run.run(), route: solve(run.maze).route, caption };
    if (host.err.terminal) {
      host.err.write(
        CLEAR +
          progressBar("Mazes", (index + 1) / count, `${index + 1} of ${count}`, host.err.terminal),
      );
    }
  }
}

export const bookCommand: Command = {
  name: "book",
  summary: "Print a booklet of mazes, with the solutions at the back",
  flags: {
    output: ["FILE.pdf", "Where to write it"],
    count: ["N", "The number of mazes, up to 1000 (default 10)"],
    "grow-to": ["WxH", "The size of the last maze; they grow to it from --size"],
    ...PAPER,
    ...BOARD,
  },
  examples: [
    "clew book --count 12 --title Mazes --output book.pdf",
    "clew book --shape hex --size 8x10 --grow-to 24x30 --paper letter --output hex.pdf",
  ],
  async run(args, host): Promise<number> {
    if (!args.has("output")) throw new OptionError("clew book needs --output FILE.pdf");
    const count = wholeNumber("--count", args.whole("count") ?? 10, 1, 1000);
    const seed = seedText(args.text("seed"));
    const options = { ...await generateOptions(args, host), seed };
    const pdf = await toBooklet(
      puzzles(options, count, sizeFrom(args, "grow-to"), host),
      await paperOptions(args, host),
    )
      .finally(() => host.err.terminal && host.err.write(CLEAR));
    await deliver(pdf, args.text("output"), host);
    reportSeed(seed, host);
    return 0;
  },
};
