// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./geometry/geometry_test.ts";
import "./geometry/passages_test.ts";
import "./geometry/stairs_test.ts";
import "./render/canvas_renderer_test.ts";
import "./render/ground_test.ts";
import "./scene/scene_test.ts";
