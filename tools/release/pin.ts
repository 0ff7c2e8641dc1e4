// `deno task pin` pins what is not pinned yet. It never changes a pin: users have those.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { syncFiles } from "./generated.ts";
import { hashOfRest, pinnedRuns, pinSave } from "./pins.ts";
import { ROOT } from "../root.ts";

/** A file of pins with the missing ones added, one a line. */
function completed(
  file: string,
  pinFor: (start: Parameters<typeof pinSave>[0]) => unknown,
  version?: number,
): Record<string, string> {
  const path = join(ROOT, file);
  const pins = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
  for (const [name, start] of pinnedRuns()) {
    if (!version || start().toJSON().version === version) pins[name] ??= pinFor(start);
  }
  const lines = Object.entries(pins).map(([name, pin]) => `  "${name}": ${JSON.stringify(pin)}`);
  return { [file]: `{\n${lines.join(",\n")}\n}\n` };
}

syncFiles("pin", {
  ...completed("fixtures/pins/seeds.json", (start) => hashOfRest(start())),
  ...completed("fixtures/pins/saves_v1.json", pinSave, 1),
  ...completed("fixtures/pins/saves_v2.json", pinSave, 2),
});
