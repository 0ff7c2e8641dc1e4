/** Folds a 32-bit value into a hash. Any one changed value changes the result. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ product >>> 15;
}

/** A 32-bit hash of a text. It catches accidents, not forgery. */
export function hashText(text: string, salt = 0): number {
  let hash = mix(salt + 1, text.length << 8);
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}
