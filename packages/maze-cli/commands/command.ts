import type { Flags, Values } from "../input/flag.ts";
import type { Io } from "../io.ts";

/** One of the things that `clew` does. */
export interface Command<Table extends Flags = Flags> {
  readonly name: string;
  /** Its arguments, as commander writes them: `<FILE>`, `[PLAN]` or `<FILE...>`. */
  readonly operands?: string;
  readonly summary: string;
  readonly flags: Table;
  readonly examples: readonly string[];
  /** Does it, and returns the exit status. */
  run(args: Values<Table>, io: Io, operands: readonly string[]): Promise<number>;
}

/** Gives a command's `run` the types of its flags. */
export function defineCommand<Table extends Flags>(command: Command<Table>): Command {
  return command;
}
