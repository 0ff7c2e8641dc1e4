// Writes a set to a folder: a numbered file for each maze, or a `.jsonl` file for each split.

import { posix } from "node:path";
import type { FileContents } from "@clew/maze-core";
import type { StagedFile } from "../host.ts";
import type { Values } from "../input/flag.ts";
import { BATCH } from "../io.ts";
import { extensionsOf } from "../output/choose_format.ts";
import type { MazeWriter } from "../output/maze_writer.ts";
import type { SET } from "./flags.ts";
import type { Member } from "./members.ts";
import type { SetFolder } from "./set_folder.ts";

type SetArgs = Values<typeof SET>;

export async function stageSplits(
  folder: SetFolder,
  members: Iterable<Member>,
  writer: MazeWriter,
  args: SetArgs,
): Promise<void> {
  const splits = new Map<string, { file: StagedFile; batch: string }>();
  for (const { name } of args.split!) {
    splits.set(name, { file: await folder.open(`${name}.jsonl`), batch: "" });
  }
  for (const { number, run, split } of members) {
    const output = splits.get(split!)!;
    output.batch += (await writer.render(run.maze, { run, split })).contents;
    folder.add({ number, seed: run.seed, split, file: `${split}.jsonl` });
    if (output.batch.length < BATCH) continue;
    await output.file.write(output.batch);
    output.batch = "";
  }
  for (const { file, batch } of splits.values()) {
    await file.write(batch);
    await file.close();
  }
}

export async function stageNumberedFiles(
  folder: SetFolder,
  members: Iterable<Member>,
  writer: MazeWriter,
  args: SetArgs,
): Promise<void> {
  const digits = Math.max(4, `${(args.first ?? 1) + (args.count ?? 1) - 1}`.length);
  const stage = async (path: string, contents: FileContents): Promise<void> => {
    const file = await folder.open(path);
    await file.write(contents);
    await file.close();
  };
  for (const { number, run, split } of members) {
    const stem = posix.join(split ?? "", `maze-${`${number}`.padStart(digits, "0")}`);
    const [extension] = extensionsOf(writer.format);
    const [file, answer] = [stem + extension, args.answers && `${stem}.answer${extension}`];
    const tilesets: string[] = [];
    for (const path of answer ? [file, answer] : [file]) {
      const solution = path === answer || undefined;
      const { contents, companion } = await writer.render(run.maze, {
        run,
        number,
        path,
        solution,
      });
      await stage(path, contents);
      if (!companion) continue;
      tilesets.push(posix.join(split ?? "", companion.name));
      await stage(tilesets.at(-1)!, companion.contents);
    }
    folder.add({
      number,
      seed: run.seed,
      split,
      file,
      answer,
      ...tilesets.length > 0 && { tilesets },
    });
  }
}
