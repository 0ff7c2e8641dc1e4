import { refuse } from "../checks/values.ts";
import { hashText } from "../collections/hash.ts";
import { countSides, firstSide, otherSides } from "../board/sides.ts";
import type { Seed } from "../options/generation.ts";

/**
 * A run's source of random numbers. An algorithm that uses no other source can be saved and
 * replayed.
 */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
  /** One of `items`, which must not be empty. */
  pick<T>(items: ArrayLike<T>): T;
  /** Puts `items` in a random order, in place. */
  shuffle(items: { length: number; [index: number]: unknown }): void;
}

/** A seed's one spelling, or a fresh seed if none is given. */
export function seedText(seed: Seed = Math.floor(Math.random() * 1e9)): string {
  if (typeof seed === "string" || Number.isFinite(seed)) return `${seed}`;
  return refuse("seed", seed, "a number or a string");
}

// For each set of sides, its members repeated to fill 60 slots, which 1 to 6 all divide. The slot
// can then be drawn before the set is known, and no branch depends on either.
const SLOTS = 60;
const SIDE_IN_SLOT = /* @__PURE__ */ Int8Array.from({ length: 64 * SLOTS }, (_, index) => {
  let sides = index / SLOTS | 0;
  for (let skip = index % SLOTS % countSides(sides); skip > 0; skip--) sides = otherSides(sides);
  return firstSide(sides);
});

/** Chris Doty-Humphrey's Small Fast Chaotic generator: 128 bits of state, integer arithmetic. */
export class Sfc32 implements Omit<Random, "shuffle"> {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;
  /** Bits that `coin` has not used yet, below a 1 that marks their end. */
  #coins = 1;

  /** One seed gives unrelated numbers on each `stream`. */
  constructor(seed: string, stream = 0) {
    this.#a = hashText(seed, 3 * stream);
    this.#b = hashText(seed, 3 * stream + 1);
    this.#c = hashText(seed, 3 * stream + 2);
    while (this.#counter < 16) this.bits();
  }

  /** How many numbers have been drawn, modulo 2^32. */
  get draws(): number {
    return this.#counter;
  }

  /** 32 random bits. */
  bits(): number {
    const b = this.#b;
    const c = this.#c;
    const result = this.#a + b + this.#counter | 0;
    this.#counter = this.#counter + 1 | 0;
    this.#a = b ^ b >>> 9;
    this.#b = c + (c << 3) | 0;
    this.#c = (c << 21 | c >>> 11) + result | 0;
    return result;
  }

  fraction(): number {
    return (this.bits() >>> 0) / 2 ** 32;
  }

  below(count: number): number {
    const bits = this.bits();
    // Both ways give the top half of the 64-bit product. Integers give it sooner, where they fit.
    return count > 0xffff
      ? (bits >>> 0) * 2 ** -32 * count | 0
      : Math.imul(bits >>> 16, count) + (Math.imul(bits & 0xffff, count) >>> 16) >>> 16;
  }

  /** 0 or 1. One draw makes 29 of them. */
  coin(): number {
    const coins = this.#coins === 1 ? this.bits() >>> 3 | 1 << 29 : this.#coins;
    this.#coins = coins >> 1;
    return coins & 1;
  }

  /** One of a set of sides, or `NONE` if it is empty. */
  side(sides: number): number {
    return SIDE_IN_SLOT[sides * SLOTS + ((this.bits() >>> 8) * SLOTS >>> 24)]!;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)]!;
  }
}

/** Fisher and Yates's shuffle. */
export function shuffle(random: Sfc32, items: { length: number; [index: number]: unknown }): void {
  // Drawing a batch first lets its swaps, which miss the cache in a long list, overlap.
  const others: number[] = [];
  for (let last = items.length - 1; last > 0;) {
    const count = Math.min(last, 256);
    for (let at = 0; at < count; at++) others[at] = random.below(last - at + 1);
    for (let at = 0; at < count; at++, last--) {
      const item = items[others[at]!];
      items[others[at]!] = items[last];
      items[last] = item;
    }
  }
}
