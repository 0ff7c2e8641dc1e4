import { refuse } from "@clew/maze-core/internal";
import convert from "css-unit-converter";

type Unit = "in" | "cm" | "mm" | "pt" | "px";

/** A length in another unit. A pixel is CSS's: 96 make an inch. */
export function inUnit(amount: number, from: Unit, to: Unit): number {
  return convert(amount, from, to, 9);
}

/** The amount and the unit, if it has one, of a text such as `0.5in`. */
export function parseLength(text: string): [amount: number, unit?: Unit] | undefined {
  const [, digits, unit] =
    /^(\d+\.?\d*|\.\d+) *(in|cm|mm|pt|px)?$/.exec(text.trim().toLowerCase()) ?? [];
  return digits === undefined ? digits : [Number(digits), unit as Unit | undefined];
}

/** The points in an option that is a number of them, or a text with its unit. */
export function pointsOf(name: string, length: number | string | undefined): number | undefined {
  if (length === undefined) return length;
  const [amount, unit = "pt"] = typeof length === "string" ? parseLength(length) ?? [] : [length];
  return Number.isFinite(amount) && amount! >= 0
    ? inUnit(amount!, unit, "pt")
    : refuse(name, length, "a length such as 0.5in, 12mm or 36pt");
}
