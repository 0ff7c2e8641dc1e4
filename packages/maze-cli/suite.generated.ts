// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./check_test.ts";
import "./cli_test.ts";
import "./files_test.ts";
import "./games_test.ts";
import "./in_memory_test.ts";
import "./puzzles_test.ts";
import "./sets/sets_test.ts";
