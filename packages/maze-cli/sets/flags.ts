import { toggle, whole } from "../input/flag.ts";
import { SPLIT_FLAG } from "./splits.ts";

/** Any of these makes `clew generate` write a data set. */
export const SET = {
  count: whole(
    "Make N mazes: a line each as jsonl, or else numbered files in the folder --output",
    1,
  ),
  first: whole("Start at the Nth maze of the set (default 1)", 1),
  distinct: toggle("Skip a maze whose walls an earlier one of this run had"),
  split: SPLIT_FLAG,
  answers: toggle("Beside each numbered file, also write the maze with its solution"),
  replace: toggle("Delete the set that the folder's manifest lists, and write this one"),
};
