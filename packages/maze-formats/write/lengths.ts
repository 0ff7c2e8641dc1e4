// Lengths as CSS writes them, for whatever takes a size.

import { refuse } from "@clew/maze-core/internal";

const PER_INCH = { in: 1, cm: 2.54, mm: 25.4, pt: 72, px: 96 };

/** A unit of length. */
type Unit = keyof typeof PER_INCH;

/** A length in another unit. Unless `dpi` is given, a pixel is CSS's: 96 make an inch. */
export function inUnit(amount: number, from: Unit, to: Unit, dpi = PER_INCH.px): number {
  if (from === to) return amount;
  const perInch = { ...PER_INCH, px: dpi };
  // Without rounding, 25.4 mm would be a hair more or less than an inch.
  return Number((amount / perInch[from] * perInch[to]).toFixed(9));
}

/** The amount and the unit, if it has one, of a text such as `0.5in`. */
export function parseLength(text: string): [amount: number, unit?: Unit] | undefined {
  const [, digits, unit] =
    /^(\d+\.?\d*|\.\d+) *(in|cm|mm|pt|px)?$/.exec(text.trim().toLowerCase()) ?? [];
  return digits === undefined ? digits : [Number(digits), unit as Unit | undefined];
}

/** Whether an option is a length with a unit other than pixels. */
export function isOnPaper(length: unknown): boolean {
  return typeof length === "string" && (parseLength(length)?.[1] ?? "px") !== "px";
}

/** The amount of `unit` in an option that is a number of those, or a text with a unit of its own. */
export function lengthIn(unit: Unit, name: string, length: unknown, dpi?: number): number {
  const [amount, from = unit] = typeof length === "string" ? parseLength(length) ?? [] : [length];
  return typeof amount === "number" && Number.isFinite(amount) && amount >= 0
    ? inUnit(amount, from, unit, dpi)
    : refuse(name, length, "a length such as 0.5in, 12mm or 36pt");
}

/** As `lengthIn`, for a size, which cannot be 0. */
export function sizeIn(unit: Unit, name: string, size: unknown, dpi?: number): number {
  if (typeof size === "number" && !(size > 0 && size < Infinity)) {
    refuse(name, size, "a number above 0");
  }
  return lengthIn(unit, name, size, dpi) || refuse(name, size, "a length above 0");
}
