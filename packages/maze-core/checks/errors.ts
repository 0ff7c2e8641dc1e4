/** The base of every error that Clew throws for bad input. Its message is written for end users. */
export class ClewError extends Error {
  /** The name of the error's class. */
  override name = "ClewError";
}

/** An argument or option has a value that is not allowed, or that the other options rule out. */
export class OptionError extends ClewError {
  /** The name of the error's class. */
  override name = "OptionError";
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
  constructor(readonly reason: SaveFault, detail: string) {
    super(`Cannot load ${reason} file: ${detail}`);
  }
}

/** A file or text is not a maze. `line` and `column` count from 1, where the fault has a place. */
export class InvalidMazeError extends ClewError {
  /** The name of the error's class. */
  override name = "InvalidMazeError";

  /** Takes the fault and its place in the file. */
  constructor(fault: string, readonly line?: number, readonly column?: number) {
    const place = line ? `line ${line}${column ? `, column ${column}` : ""}: ` : "";
    super(`Cannot read maze: ${place}${fault}`);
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
