// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./board/edits_test.ts";
import "./board/maze_test.ts";
import "./board/shapes/grid_test.ts";
import "./board/terrain_test.ts";
import "./checks/lengths_test.ts";
import "./checks/phrase_test.ts";
import "./io/config_test.ts";
import "./io/decode_test.ts";
import "./io/saves_test.ts";
import "./io/text_test.ts";
import "./options/conflicts_test.ts";
import "./options/text_test.ts";
import "./run/random_test.ts";
import "./run/timeline_test.ts";
