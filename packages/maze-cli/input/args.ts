import { parseArgs } from "node:util";
import { type AnyPlace, OptionError } from "@clew/maze-core";
import { oneOf, refuse, show, suggestion } from "@clew/maze-core/internal";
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
    let last: string | undefined;
    // Not strict, so that the messages are ours and a value may start with a dash.
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "option") last = token.name;
      else if (token.kind === "positional" && !this.#continues(last, token.value)) {
        this.positionals.push(token.value);
      }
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
      // Deno opens /dev/stdout only for a program that has every permission.
      const isStandard = /^(output|save)$/.test(name) && /^\/dev\/(stdout|fd\/1)$/.test(value!);
      this.#values.set(name, [...this.#values.get(name) ?? [], isStandard ? "-" : value ?? ""]);
    }
  }

  /** Takes a word as the rest of the flag before it, if it is what followed a comma that PowerShell dropped. */
  #continues(flag: string | undefined, word: string): boolean {
    const values = this.#values.get(flag ?? "") ?? [];
    const isHalfAPlace = /^(from|to|ends)$/.test(flag ?? "") &&
      `${values.at(-1)}`.match(/\d+/g)?.length! % 2 === 1 && /^\d+([:;]\d+)?$/.test(word);
    const isAPair = /^(colors|pick)$/.test(flag ?? "") && /^[a-z]+=/.test(word);
    return (isHalfAPlace || isAPair) && values.push(`${values.pop()} ${word}`) > 0;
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

  /** The texts of all uses of a flag. */
  all(name: string): string[] | undefined {
    return this.#values.get(name);
  }

  /** Whether `y` counts from the top. */
  get isFromTop(): boolean {
    return oneOf("--origin", this.text("origin")?.toLowerCase() ?? "bottom", ["top", "bottom"]) ===
      "top";
  }

  /** The places in all uses of a flag, such as `3,4` or `(0, 0):(3, 4)`. */
  places(name: string, allowed = "X,Y"): AnyPlace[] | undefined {
    // PowerShell turns a comma into a space.
    const pattern = /\(?(-?\d+)(?:\s*,\s*|\s+)(-?\d+)\)?/g;
    return this.all(name)?.flatMap((text) => {
      const pairs = [...text.matchAll(pattern)].map(([, x, y]) => [Number(x), Number(y)] as const);
      if (pairs.length === 0 || /[^\s:;,]/.test(text.replace(pattern, ""))) {
        refuse(`--${name}`, text, allowed);
      }
      return pairs.map(([x, y]) => this.isFromTop ? { row: y, column: x } : { x, y });
    });
  }

  /** A flag's `key=value` pairs, between commas or spaces. */
  pairs(name: string): Record<string, string> | undefined {
    const tight = this.text(name)?.trim().replace(/\s*([=:])\s*/g, "$1");
    const pairs = tight?.split(/[,\s]+(?![^(]*\))/).map((pair) => pair.split(/[=:]/));
    if (pairs?.some((pair) => pair.length !== 2)) {
      refuse(`--${name}`, this.text(name), "pairs such as a=1,b=2");
    }
    return pairs && Object.fromEntries(pairs);
  }
}
