// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

import "./analyze_test.ts";
import "./paths/path_finder_test.ts";
import "./paths/queries_test.ts";
import "./paths/waypoints_test.ts";
import "./paths/work_test.ts";
import "./run/route_finder_test.ts";
import "./solvers_test.ts";
import "./structures/queues_test.ts";
import "./terrain/terrain_test.ts";
import "./threads/supervisor_test.ts";
import "./walk_test.ts";
