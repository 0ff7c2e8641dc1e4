// The one check that every public function makes of its options.

import { OptionError } from "./errors.ts";
import { suggestion } from "./names.ts";
import { checkType, listed, refuse, show, type ValueType } from "./values.ts";
import { Phrase, phrase } from "./phrase.ts";

/**
 * The type of each option in an interface. The compiler reports any option that is missing. Use
 * `"checked later"`, or the option's row in a table, where the code that reads the value checks it.
 */
export type OptionTypes<Options> = {
  readonly [Name in keyof Options]-?: ValueType | "checked later" | object;
};

/** For other functions, the options that are easily given to this one by mistake. */
export type OptionsElsewhere = Readonly<Record<string, readonly string[]>>;

/** Refuses a value that is not an object with named fields, such as a string or an array. */
export function checkObject(name: string, value: unknown): void {
  const isObject = Object.prototype.toString.call(value) === "[object Object]";
  if (!isObject) refuse(name, value, "an object");
}

function unknownOption(
  owner: string,
  [option, given]: [string, unknown],
  known: string[],
  elsewhere: OptionsElsewhere,
): OptionError {
  const owners = Object.keys(elsewhere).filter((other) => elsewhere[other]!.includes(option));
  const hint = suggestion(option, known) || `; it takes ${listed(known, "and") || "none"}`;
  const reason = owners.length > 0
    ? `it is an option of ${listed(owners, "and")}, not of ${owner}`
    : `${owner} has no such option${hint}`;
  const name = new Phrase((nameOf) => nameOf?.(option) ?? show(option));
  return new OptionError(phrase`Cannot use ${name}: ${reason}`, { option, given });
}

/**
 * Refuses an option that a function does not take, or that has the wrong type. An option that is
 * `undefined` counts as not given.
 *
 * @param owner The function, as an error message should name it.
 */
export function checkOptions<Options extends object>(
  owner: string,
  options: Options,
  types: NoInfer<OptionTypes<Options>>,
  elsewhere: OptionsElsewhere = {},
): void {
  checkObject("options", options);
  for (const name in options) {
    const [value, type] = [options[name], types[name]];
    if (value === undefined) continue;
    if (!Object.hasOwn(types, name)) {
      throw unknownOption(owner, [name, value], Object.keys(types), elsewhere);
    }
    if (typeof type === "string" && type !== "checked later") checkType(name, value, type);
    if (value === null) refuse(name, value, "a value, or left out");
  }
}

/** The options in `source` that `types` lists, for passing on to a function that takes fewer. */
export function pickOptions<Options>(types: OptionTypes<Options>, source: object): Options {
  const entries = Object.keys(types).map((name) => [name, Reflect.get(source, name)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Refuses extra arguments, which usually mean that a place was given as two numbers. */
export function checkArgumentCount(owner: string, given: number, most: number): void {
  if (given <= most) return;
  throw new OptionError(
    `Cannot call ${owner} with ${given} arguments: it takes ${most}, and a place is one argument, such as { x, y }`,
  );
}
