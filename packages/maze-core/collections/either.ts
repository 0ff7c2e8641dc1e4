/**
 * `a` if `bit` is 1 and `b` if it is 0, for integers. On a random bit a conditional expression is
 * mispredicted half the time, which costs more than the rest of a step; this has no branch.
 */
export function either(bit: number, a: number, b: number): number {
  return b ^ (a ^ b) & 0 - bit;
}
