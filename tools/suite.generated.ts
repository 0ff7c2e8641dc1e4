// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./release/arguments_test.ts";
import "./release/options_test.ts";
import "./release/pins_test.ts";
