import assert from "node:assert/strict";
import { generate } from "@clew/maze-gen";
import { thrown } from "#testing/invariants.ts";
import { ClewError, distances, Maze, OptionError } from "../mod.ts";
import { phrase, theOption } from "./phrase.ts";

const flag = (option: string) => `--${option}`;

Deno.test("An error is worded with a front end's names, and drops advice that it cannot offer", () => {
  const error = thrown(OptionError, () => generate({ mask: ".#." }));
  const fault = "Cannot use the mask: (0, 0) and (2, 0) are in separate regions";
  assert.equal(error.message, `${fault}; the "bridge" option joins them`);
  assert.equal(error.worded(flag), `${fault}; --bridge joins them`);
  assert.equal(error.worded(() => undefined), fault);
});

Deno.test("A user's text in a message is never taken for an option", () => {
  const ends = 'the "wall" option' as never;
  const { message } = thrown(OptionError, () => generate({ width: 2, height: 2, ends }));
  const error = new ClewError(phrase`${message}; give ${theOption("from", "to")}`);
  assert.equal(error.worded(flag), `${message}; give --from and --to`);
  assert.equal(error.message, `${message}; give the "from" and "to" options`);
});

Deno.test("An error whose message is no text, as an Error's may be, can still be worded", () => {
  for (const message of [404, null, new Error("lost")]) {
    assert.equal(new ClewError(message as never).worded(flag), `${message}`);
  }
});

Deno.test("An empty list of places is said to be empty", () => {
  assert.throws(() => distances(Maze.parse("ex"), []), {
    option: "from",
    message: /list is empty/,
  });
});
