import { LimitError, OptionError } from "./errors.ts";

/** The most cells that a board may have. */
export const MAX_CELLS = 134_217_728;

/** The most bytes that an input file may have. */
export const MAX_FILE_BYTES = 268_435_456;

/** A value as an error message shows it: short, and with control characters escaped. */
export function show(value: unknown): string {
  const plain = typeof value === "number" || typeof value === "bigint";
  const { x, y } = Object(value);
  if (typeof x === "number" && typeof y === "number") return `(${x}, ${y})`;
  const text = plain ? `${value}` : `${JSON.stringify(value) ?? typeof value}`;
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** Throws the error for an option whose value is not allowed. */
export function refuse(name: string, value: unknown, allowed: string): never {
  throw new OptionError(`Cannot use ${name} ${show(value)}: it must be ${allowed}`);
}

/** Refuses options that are not an object, such as a bare name. */
export function checkOptions(options: unknown, name = "options"): void {
  if (!options || typeof options !== "object") refuse(name, options, "an object");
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
  return allowed.includes(value as T) ? value as T : refuse(name, value, allowed.join(" or "));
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
