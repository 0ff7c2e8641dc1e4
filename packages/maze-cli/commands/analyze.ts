import { analyze } from "@clew/maze-solve";
import { defineCommand } from "./command.ts";
import { JSON_FLAG, READING } from "../input/flags.ts";
import { loadMaze } from "../input/inputs.ts";
import { counted } from "../words.ts";

export const analyzeCommand = defineCommand({
  name: "analyze",
  operands: "<FILE>",
  summary: "Count a maze's dead ends, junctions and loops, and measure its difficulty",
  flags: { ...READING, ...JSON_FLAG },
  examples: [
    "clew analyze maze.txt",
    "clew generate --braid 0.5 --format json | clew analyze - --json",
  ],
  async run(args, io, [file]): Promise<number> {
    const figures = analyze((await loadMaze(file!, args, io)).maze);
    const moves = (count: number | null, otherwise: string): string =>
      count === null ? otherwise : counted(count, "move");
    const rows = Object.entries({
      [`Open ${figures.unit}`]: figures.cells,
      Passages: figures.passages,
      "Dead ends": figures.deadEnds,
      Junctions: figures.junctions,
      Loops: figures.loops,
      Regions: figures.regions,
      Perfect: figures.perfect ? "yes" : "no",
      Solution: moves(figures.solutionMoves, "none"),
      Decisions: figures.decisions ?? "none",
      Difficulty: figures.difficulty?.toFixed(1) ?? "none",
      "Longest path": moves(figures.longestPath, "known only for perfect mazes"),
    });
    const table = rows.map(([name, value]) => `${name.padEnd(14)}${value}`).join("\n");
    io.out.write(`${args.json ? JSON.stringify(figures) : table}\n`);
    return 0;
  },
});
