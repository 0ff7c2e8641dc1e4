// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./plain_data_test.ts";
import "./read/costs_test.ts";
import "./read/fuzz_test.ts";
import "./read/pictures/picture_test.ts";
import "./read/pictures/silhouette_test.ts";
import "./read/read_test.ts";
import "./read/tiled/tiled_test.ts";
import "./write/write_test.ts";
