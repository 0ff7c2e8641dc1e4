// Values from an editor's file, which is not trusted to have the types that its format promises.

/** An object of the file. */
export type Fields = Readonly<Record<string, unknown>>;

export function asList(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(Object) : [];
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** A number, which in XML is text, and is left out if it is 0. */
export function asNumber(value: unknown): number {
  return typeof value === "number" ? value : Number(asText(value));
}

export function isTrue(value: unknown): boolean {
  return value === true || value === "true";
}

/** Whether a value is a whole number above 0. */
export function isCount(value: number): boolean {
  return Number.isInteger(value) && value > 0;
}
