import { LimitError, OptionError } from "./errors.ts";
import { named, phrase } from "./phrase.ts";

/** The most cells that a board may have. */
export const MAX_CELLS = 134_217_728;

/** The most bytes that an input file may have. */
export const MAX_FILE_BYTES = 268_435_456;

/** A value as JSON or, if it has none worth showing, as its kind. */
function formatValue(value: unknown): string {
  const kind = Object(value) === value && !Array.isArray(value) &&
    Object.getPrototypeOf(value)?.constructor?.name;
  try {
    return kind && kind !== "Object" ? `(of class ${kind})` : JSON.stringify(value) ?? typeof value;
  } catch {
    return typeof value; // It refers to itself.
  }
}

/** A value as an error message shows it: short, and with control characters escaped. */
export function show(value: unknown): string {
  const plain = typeof value === "number" || typeof value === "bigint";
  const { x, y, row, column, floor } = Object(value);
  const onFloor = typeof floor === "number" ? `, floor ${floor}` : "";
  if (typeof x === "number" && typeof y === "number") return `(${x}, ${y}${onFloor})`;
  if (typeof row === "number" && typeof column === "number") {
    return `(row ${row}, column ${column}${onFloor})`;
  }
  const text = plain ? `${value}` : formatValue(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** "a, b or c". */
export function listed(items: readonly unknown[], conjunction: "and" | "or"): string {
  const type = conjunction === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items.map(String));
}

/** Throws the error for an option whose value is not allowed. */
export function refuse(option: string, given: unknown, wanted: string): never {
  const message = phrase`Cannot use ${named(option)} ${show(given)}: it must be ${wanted}`;
  throw new OptionError(message, { option, given, wanted });
}

/** Returns `value` if it is a whole number in range. */
export function wholeNumber(name: string, value: unknown, min: number, max = Infinity): number {
  if (Number.isInteger(value) && min <= (value as number) && (value as number) <= max) {
    return value as number;
  }
  return refuse(name, value, `a whole number from ${min}${max < Infinity ? ` to ${max}` : ""}`);
}

/** Returns `value` if it is a number of steps, which may be endless. */
export function stepCount(name: string, value: number): number {
  return value === Infinity ? value : wholeNumber(name, value, 0);
}

/** Returns `value` if it is one of `allowed`. */
export function oneOf<T extends string>(name: string, value: unknown, allowed: readonly T[]): T {
  return allowed.includes(value as T) ? value as T : refuse(name, value, listed(allowed, "or"));
}

/** Refuses a board that is too large. Call it before allocating one. */
export function checkCellCount(count: number): void {
  if (count > MAX_CELLS) {
    throw new LimitError(`Cannot make a board of ${count} cells: the limit is ${MAX_CELLS}`);
  }
}

/** Refuses a file that is too large. Call it before reading one. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new LimitError(`Cannot read a file of ${bytes} bytes: the limit is 256 MiB`);
  }
}

const TYPE_NAMES = {
  boolean: "true or false",
  function: "a function",
  number: "a number",
  string: "text",
};

/** A type as `typeof` names it. */
export type ValueType = keyof typeof TYPE_NAMES;

/** Refuses a value of another type. `NaN` does not count as a number. */
export function checkType(name: string, value: unknown, type: ValueType): void {
  if (`${typeof value}` !== type || Number.isNaN(value)) refuse(name, value, TYPE_NAMES[type]);
}

/** As `checkType`, for a value that may be left out. */
export function checkOptional(name: string, value: unknown, type: ValueType): void {
  if (value !== undefined) checkType(name, value, type);
}

/** Refuses what has no `x` and `y`. */
export function checkPoint(name: string, value: unknown): void {
  const { x, y } = Object(value);
  if (typeof x !== "number" || typeof y !== "number") refuse(name, value, "an { x, y }");
}
