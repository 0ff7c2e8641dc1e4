// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./board/camera_test.ts";
import "./board/legend_test.ts";
import "./element/element_test.ts";
import "./explain/explainer_test.ts";
import "./explain/figures_test.ts";
import "./input/input_test.ts";
import "./play/player_test.ts";
import "./studio/address_test.ts";
import "./studio/history_test.ts";
import "./studio/keep_test.ts";
import "./studio/studio_test.ts";
