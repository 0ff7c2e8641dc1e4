// `deno task pin` pins what is not pinned yet. It never changes a pin: users have those.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { syncFiles } from "./generated.ts";
import { hashOfRest, pinnedLevels, pinnedRuns, pinnedWorlds, pinSave } from "./pins.ts";
import { ROOT } from "../root.ts";

/** A file of pins with the missing ones added, one a line. */
function completed(file: string, now: Record<string, unknown>): Record<string, string> {
  const path = join(ROOT, "fixtures/pins", file);
  const pins = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  for (const [name, pin] of Object.entries(now)) pins[name] ??= pin;
  const lines = Object.entries(pins).map(([name, pin]) => `  "${name}": ${JSON.stringify(pin)}`);
  return { [`fixtures/pins/${file}`]: `{\n${lines.join(",\n")}\n}\n` };
}

const runs = [...pinnedRuns()];
const saves = runs.map(([name, start]) => [name, pinSave(start)] as const);
const savesOf = (version: number): Record<string, unknown> =>
  Object.fromEntries(saves.filter(([, { save }]) => save.version === version));

syncFiles("pin", {
  ...completed(
    "seeds.json",
    Object.fromEntries(runs.map(([name, start]) => [name, hashOfRest(start())])),
  ),
  ...completed("worlds.json", pinnedWorlds()),
  ...completed("levels.json", pinnedLevels()),
  ...completed("saves_v1.json", savesOf(1)),
  ...completed("saves_v2.json", savesOf(2)),
  ...completed("saves_v3.json", savesOf(3)),
  ...completed("saves_v4.json", savesOf(4)),
});
