import { parseArgs } from "node:util";
import { OptionError, type Point } from "@clew/maze-core";
import { refuse, show, suggestion } from "@clew/maze-core/internal";
import type { Flags } from "./flags.ts";

/** A command's arguments, checked against its flags. Of a flag given twice, the last counts. */
export class Args {
  readonly positionals: string[] = [];
  readonly #values = new Map<string, string[]>();

  constructor(args: string[], flags: Flags) {
    const options = Object.fromEntries(
      Object.entries(flags).map((
        [name, [value]],
      ) => [name, { type: value ? "string" : "boolean" } as const]),
    );
    // Not strict, so that the messages are ours and a value may start with a dash.
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "positional") this.positionals.push(token.value);
      if (token.kind !== "option") continue;
      const { name, rawName, value, inlineValue } = token;
      if (!Object.hasOwn(flags, name)) {
        const typed = args[token.index]!.split("=")[0]!;
        const known = Object.keys(flags).map((flag) => `--${flag}`);
        const meant = typed.replace(/^-*/, "--");
        const byLetter = meant.length === 3 && known.find((flag) => flag.startsWith(meant));
        const hint = suggestion(byLetter || meant, known);
        throw new OptionError(`Unknown flag ${show(typed)}${hint}`);
      }
      const [wanted] = flags[name]!;
      if (
        wanted ? value === undefined || !inlineValue && value.startsWith("--") : value !== undefined
      ) {
        throw new OptionError(
          wanted ? `${rawName} needs a value: ${wanted}` : `${rawName} takes no value`,
        );
      }
      this.#values.set(name, [...this.#values.get(name) ?? [], value ?? ""]);
    }
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  /** A flag's text. The library checks names, so the caller may say which it expects. */
  text<T extends string = string>(name: string): T | undefined {
    return this.#values.get(name)?.at(-1) as T | undefined;
  }

  /** The parts of a flag's text that `pattern` captures. `allowed` describes it for an error. */
  match(name: string, pattern: RegExp, allowed: string): (string | undefined)[] | undefined {
    const text = this.text(name);
    return text === undefined
      ? text
      : pattern.exec(text.trim())?.slice(1) ?? refuse(`--${name}`, text, allowed);
  }

  whole(name: string): number | undefined {
    return this.match(name, /^(\d+)$/, "a whole number")?.map(Number)[0];
  }

  number(name: string): number | undefined {
    return this.match(name, /^(\d+\.?\d*|\.\d+)$/, "a number such as 0.5")?.map(Number)[0];
  }

  /** The coordinates in all uses of a flag. */
  points(name: string): Point[] | undefined {
    return this.#values.get(name)?.flatMap((text) =>
      pointsIn(text) ?? refuse(`--${name}`, text, "X,Y")
    );
  }

  /** A flag's `key=value` pairs. */
  pairs(name: string): Record<string, string> | undefined {
    const pairs = this.text(name)?.split(/,(?![^(]*\))/).map((pair) =>
      pair.split(/[=:]/).map((part) => part.trim())
    );
    if (pairs?.some((pair) => pair.length !== 2)) {
      refuse(`--${name}`, this.text(name), "pairs such as a=1,b=2");
    }
    return pairs && Object.fromEntries(pairs);
  }
}

/** The coordinates in a text such as `3,4` or `(0, 0):(3, 4)`; `undefined` if it has anything else. */
export function pointsIn(text: string): Point[] | undefined {
  const pattern = /\(?(-?\d+)\s*,\s*(-?\d+)\)?/g;
  const points = [...text.matchAll(pattern)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
  return points.length > 0 && /^[\s:;,]*$/.test(text.replace(pattern, "")) ? points : undefined;
}
