// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./floors_test.ts";
import "./generators_test.ts";
import "./grading/rising_test.ts";
import "./levels_test.ts";
import "./run/options_test.ts";
import "./run/progress_test.ts";
import "./seed_for_test.ts";
import "./texture_test.ts";
import "./world_test.ts";
