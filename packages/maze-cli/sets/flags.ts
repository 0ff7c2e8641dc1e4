import { toggle, whole } from "../input/flag.ts";
import { SPLIT_FLAG } from "./splits.ts";

/** Any of these makes `clew generate` write a data set. */
export const SET = {
  count: whole(
    "Make N mazes: one line each with --format jsonl, or else numbered files in the --output folder",
    1,
  ),
  first: whole("Start at the Nth maze of the set (default 1)", 1),
  distinct: toggle("Skip any maze that has the same walls as an earlier maze of this run"),
  split: SPLIT_FLAG,
  answers: toggle("Beside each numbered file, also write the maze with its solution"),
  replace: toggle("Delete the set that is already in the --output folder, and write this set"),
};
