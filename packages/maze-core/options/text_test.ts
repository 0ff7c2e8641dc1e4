import assert from "node:assert/strict";
import { thrown } from "#testing/invariants.ts";
import { OptionError } from "../checks/errors.ts";
import type { OptionName } from "./table.ts";
import { readOption } from "./text.ts";

Deno.test("readOption() takes what people type, and what links have held", () => {
  const cases: [OptionName, string, unknown][] = [
    ["shape", " Hex ", "hex"],
    ["braid", ".5", 0.5],
    ["seed", " 007", " 007"],
    ["diagonals", "ON", true],
    ["bridge", "false", false],
    ["difficulty", "Hard", "hard"],
    ["rooms", "4", { count: 4, min: 3, max: 7 }],
    ["rooms", "4,2,5", { count: 4, min: 2, max: 5 }],
    ["rooms", "4,,2", { count: 4, min: 2, max: 2 }],
    ["ends", "3,40", [3, 40]],
    ["ends", "(0, 0) : (3, 4)", [{ x: 0, y: 0 }, { x: 3, y: 4 }]],
    ["ends", "0,0:(3, 4, 2)", [{ x: 0, y: 0 }, { x: 3, y: 4, floor: 2 }]],
    ["ends", "0,0,3,4", [{ x: 0, y: 0 }, { x: 3, y: 4 }]],
    ["pick", "3,0,1", { newest: 3, oldest: 0, random: 1 }],
    ["pick", "newest = 3 random:1", { newest: 3, random: 1 }],
    ["mask", "\n   #..\n   ... / ..#", "#..\n...\n..#"],
  ];
  for (const [name, text, value] of cases) assert.deepEqual(readOption(name, text), value, text);
});

Deno.test("Wrong text is refused with its option, what was given and what is wanted", () => {
  const cases: [OptionName, string, [option: string, given: unknown, wanted: string]][] = [
    ["braid", "1,5", ["braid", "1,5", "from 0 to 1"]],
    ["weave", " ", ["weave", " ", "from 0 to 1"]],
    ["width", "0", ["width", 0, "a whole number from 1"]],
    ["maxThreads", "1001", ["maxThreads", 1001, "a whole number from 1 to 1000"]],
    ["wrap", "z", ["wrap", "z", "x, y or both"]],
    ["diagonals", "maybe", ["diagonals", "maybe", "on or off"]],
    ["rooms", "4,5,2", ["rooms.max", 2, "a whole number from 5"]],
    ["pick", "newest=-1", ["pick", -1, "0 or more, as the weight of newest"]],
    ["pick", "0,0,0", ["pick", { newest: 0, oldest: 0, random: 0 }, "some weight above 0"]],
  ];
  for (const [name, text, details] of cases) {
    const { option, given, wanted } = thrown(OptionError, () => readOption(name, text));
    assert.deepEqual([option, given, wanted], details);
  }
});
