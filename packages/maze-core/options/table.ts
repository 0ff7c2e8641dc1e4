import { GENERATION_OPTIONS, type GeneratorOptions } from "./generation.ts";
import type { OptionTable } from "./option.ts";
import { SOLVE_OPTIONS, type SolveChoices } from "./solve.ts";

/** A value for any of the options. */
export type Options = GeneratorOptions & SolveChoices;

export type OptionName = keyof Options;

/** Every option of a board, a generation or a solve. */
export const OPTIONS: OptionTable<Options> = {
  ...GENERATION_OPTIONS,
  ...SOLVE_OPTIONS,
};

/** The names in a table. */
export function namesIn<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** Whether a value asks for anything: it is neither left out nor the default. */
export function isUsed(name: OptionName, value: unknown): boolean {
  return value !== undefined && value !== OPTIONS[name].default;
}

/** Those options of a table that are used in `source`, which may be a save's fields. */
export function optionsIn<Given extends Options>(table: OptionTable<Given>, source: object): Given {
  const options = {} as Given;
  for (const name of namesIn(table)) {
    const value = (source as Given)[name];
    if (isUsed(name as OptionName, value)) options[name] = value;
  }
  return options;
}
