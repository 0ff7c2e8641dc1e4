import { phrase, worded, type Wording } from "./phrase.ts";

/** The base of every error that Clew throws for bad input. Its message is written for end users. */
export class ClewError extends Error {
  /** The name of the error's class. */
  override name = "ClewError";
  readonly #wording: string | Wording;

  /** Creates an error with a message. */
  constructor(message: string | Wording = "", options?: ErrorOptions) {
    super(worded(message), options);
    this.#wording = message;
  }

  /**
   * Returns the message with each option renamed by `nameOf`, for example to a flag or a label. If
   * `nameOf` returns `undefined` for an option, any advice to use that option is left out.
   */
  worded(nameOf?: (option: string) => string | undefined): string {
    return typeof this.#wording === "string" ? this.message : worded(this.#wording, nameOf);
  }
}

/**
 * An argument or an option has a value that is not allowed, or that conflicts with another option.
 */
export class OptionError extends ClewError {
  /** The name of the error's class. */
  override name = "OptionError";
  /**
   * The name of the wrong option or argument, such as `"width"` or `"rooms.min"`, if there is only
   * one.
   */
  readonly option: string | undefined;
  /** The value that was given. */
  readonly given: unknown;
  /** A description of the allowed values, such as `"a whole number from 1"`. */
  readonly wanted: string | undefined;
  /** If the option belongs to a section of a booklet, the index of that section. */
  declare readonly section?: number;

  /** Creates an error with a message and its details. */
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

/** A config file does not contain four valid values. */
export class ConfigError extends ClewError {
  /** The name of the error's class. */
  override name = "ConfigError";

  /**
   * Creates an error with a description, and the number of the line, counted from 1, if it is
   * known.
   */
  constructor(fault: string, readonly line?: number) {
    super(`Cannot read config: ${line ? `line ${line}: ` : ""}${fault}`);
  }
}

/**
 * The reason why saved data cannot be opened.
 *
 * - `"empty"`: it contains nothing.
 * - `"truncated"`: its end is missing.
 * - `"edited"`: it was changed after it was saved.
 * - `"foreign"`: it is not the expected kind of save, or it uses an unknown algorithm.
 * - `"newer"`: it needs a later release of Clew.
 */
export type SaveFault = "empty" | "truncated" | "foreign" | "newer" | "edited";

/** A saved maze or run cannot be opened. `reason` says why. */
export class SaveError extends ClewError {
  /** The name of the error's class. */
  override name = "SaveError";

  /** Creates an error with a reason and a description. */
  constructor(readonly reason: SaveFault, detail: string | Wording) {
    super(phrase`Cannot load ${reason === "foreign" ? "this" : reason} file: ${detail}`);
  }
}

/**
 * A file or a string is not a valid maze. If the position of the problem is known, `line` and
 * `column` give it, counted from 1.
 */
export class InvalidMazeError extends ClewError {
  /** The name of the error's class. */
  override name = "InvalidMazeError";

  /** The message without its opening words, "Cannot read maze". */
  readonly fault: Wording;

  /** Creates an error with a description, and its position in the file. */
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
