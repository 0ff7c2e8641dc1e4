/** The greatest common divisor of two whole numbers. */
export function divisor(a: number, b: number): number {
  return b === 0 ? a : divisor(b, a % b);
}
