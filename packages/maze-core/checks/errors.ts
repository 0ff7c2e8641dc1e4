import { phrase, worded, type Wording } from "./phrase.ts";

/** The base of every error that Clew throws for bad input. Its message is written for end users. */
export class ClewError extends Error {
  /** The name of the error's class. */
  override name = "ClewError";
  readonly #wording: string | Wording;

  /** Takes the message, as an `Error` does. */
  constructor(message: string | Wording = "", options?: ErrorOptions) {
    super(worded(message), options);
    this.#wording = message;
  }

  /**
   * The message, with each option that it names as `nameOf` calls it: by a flag, say, or a label.
   * Where `nameOf` has no name for an option, advice to give that option is left out.
   */
  worded(nameOf?: (option: string) => string | undefined): string {
    return typeof this.#wording === "string" ? this.message : worded(this.#wording, nameOf);
  }
}

/** An argument or option has a value that is not allowed, or that the other options rule out. */
export class OptionError extends ClewError {
  /** The name of the error's class. */
  override name = "OptionError";
  /** The option or argument at fault, such as `"width"` or `"rooms.min"`, if it is one alone. */
  readonly option: string | undefined;
  /** The value that it was given. */
  readonly given: unknown;
  /** What it must be, such as `"a whole number from 1"`. */
  readonly wanted: string | undefined;
  /** If the option belongs to a section of a booklet, the index of that section. */
  declare readonly section?: number;

  /** Takes the message, and what is known of the fault. */
  constructor(
    message?: string | Wording,
    details: ErrorOptions & { option?: string; given?: unknown; wanted?: string } = {},
  ) {
    super(message, details);
    this.option = details?.option;
    this.given = details?.given;
    this.wanted = details?.wanted;
  }
}

/** A board or a file is larger than Clew's limits. */
export class LimitError extends ClewError {
  /** The name of the error's class. */
  override name = "LimitError";
}

/** A file cannot be read or written. `cause` is the system's own error. */
export class FileError extends ClewError {
  /** The name of the error's class. */
  override name = "FileError";
}

/** A config file is not four valid values. */
export class ConfigError extends ClewError {
  /** The name of the error's class. */
  override name = "ConfigError";

  /** Takes the fault and, if it is on one line, that line's number, counted from 1. */
  constructor(fault: string, readonly line?: number) {
    super(`Cannot read config: ${line ? `line ${line}: ` : ""}${fault}`);
  }
}

/** Why saved data does not open. */
export type SaveFault = "empty" | "truncated" | "foreign" | "newer" | "edited";

/** A saved maze or run does not open. `reason` says why. */
export class SaveError extends ClewError {
  /** The name of the error's class. */
  override name = "SaveError";

  /** Takes the kind of fault and the details. */
  constructor(readonly reason: SaveFault, detail: string | Wording) {
    super(phrase`Cannot load ${reason} file: ${detail}`);
  }
}

/** A file or text is not a maze. `line` and `column` count from 1, where the fault has a place. */
export class InvalidMazeError extends ClewError {
  /** The name of the error's class. */
  override name = "InvalidMazeError";

  /** What is wrong and where: the message without its opening words. */
  readonly fault: Wording;

  /** Takes the fault and its place in the file. */
  constructor(fault: string | Wording, readonly line?: number, readonly column?: number) {
    const place = line ? `line ${line}${column ? `, column ${column}` : ""}: ` : "";
    super(phrase`Cannot read maze: ${place}${fault}`);
    this.fault = phrase`${place}${fault}`;
  }
}

/** The rows of a maze differ in length. */
export class RaggedMazeError extends InvalidMazeError {
  /** The name of the error's class. */
  override name = "RaggedMazeError";
}

/** A maze has no entrance. */
export class NoEntranceError extends InvalidMazeError {
  /** The name of the error's class. */
  override name = "NoEntranceError";
}

/** A maze has no exit. */
export class NoExitError extends InvalidMazeError {
  /** The name of the error's class. */
  override name = "NoExitError";
}

/** A maze has more than one entrance. */
export class MultipleEntranceError extends InvalidMazeError {
  /** The name of the error's class. */
  override name = "MultipleEntranceError";
}

/** A maze has more than one exit. */
export class MultipleExitError extends InvalidMazeError {
  /** The name of the error's class. */
  override name = "MultipleExitError";
}

/** A maze holds a character that is not a tile. */
export class InvalidTileError extends InvalidMazeError {
  /** The name of the error's class. */
  override name = "InvalidTileError";
}
