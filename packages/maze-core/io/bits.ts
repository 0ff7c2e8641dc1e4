// Bits as text, six to a character, first bit lowest. A character's value is its place in DIGITS.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Packs the bits that `produce` writes, of which there are at most `limit`. */
export function packBits(limit: number, produce: (write: (bit: number) => void) => void): string {
  const values = new Uint8Array(limit / 6 + 1);
  let count = 0;
  produce((bit) => values[count / 6 | 0]! |= bit << count++ % 6);
  const codes = values.subarray(0, Math.ceil(count / 6)).map((value) => DIGITS.charCodeAt(value));
  return new TextDecoder().decode(codes);
}

/** Returns a function that gives the next bit of packed text each time it is called. */
export function unpackBits(text: string): () => number {
  let count = 0;
  let value = 0;
  return () => {
    if (count % 6 === 0) value = DIGITS.indexOf(text[count / 6]!);
    if (value < 0) throw new RangeError("the packed cells are damaged");
    return value >> count++ % 6 & 1;
  };
}
