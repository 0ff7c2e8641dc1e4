import { defineCommand } from "./command.ts";
import { READING, WRITING } from "../input/flags.ts";
import { loadMaze } from "../input/inputs.ts";
import { chooseFormat } from "../output/choose_format.ts";
import { MazeWriter } from "../output/maze_writer.ts";

export const convertCommand = defineCommand({
  name: "convert",
  operands: "<FILE>",
  summary: "Write a maze file in another format",
  flags: { ...WRITING, ...READING },
  examples: [
    "clew convert maze.txt --solution --output maze.svg",
    "clew convert maze.txt --format csv",
    "clew convert maze.txt --output level.tmj",
  ],
  async run(args, io, [file]): Promise<number> {
    const writer = await MazeWriter.create(chooseFormat(args, io), args, io);
    await writer.reserve();
    return writer.write((await loadMaze(file!, args, io)).maze);
  },
});
