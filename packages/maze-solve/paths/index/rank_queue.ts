import { firstSide as lowestBit, NONE } from "@clew/maze-core/internal";

/** A set of numbers that is emptied from the lowest up: a bit for each, and a bit for each 32 bits. */
export class RankQueue {
  declare private readonly words: Int32Array;
  declare private readonly summaries: Int32Array;
  /** No summary before this one has a bit. */
  private first = 0;

  constructor(count: number) {
    this.words = new Int32Array((count >> 5) + 1);
    this.summaries = new Int32Array((count >> 10) + 1);
  }

  /** Adds a number, which must be above the last one taken, if any has been since it was empty. */
  add(rank: number): void {
    this.words[rank >> 5]! |= 1 << rank;
    this.summaries[rank >> 10]! |= 1 << (rank >> 5);
  }

  /** Takes the lowest number; `NONE` if there is none. */
  take(): number {
    const { words, summaries } = this;
    while (summaries[this.first] === 0) {
      if (++this.first < summaries.length) continue;
      this.first = 0;
      return NONE;
    }
    const word = this.first << 5 | lowestBit(summaries[this.first]!);
    const bit = lowestBit(words[word]!);
    summaries[this.first]! ^= +((words[word]! ^= 1 << bit) === 0) << word;
    return word << 5 | bit;
  }
}
