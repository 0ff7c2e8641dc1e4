/**
 * Which columns of a row are joined, for Eller's algorithm. Each set is a ring of its columns in
 * order. Sets cannot cross, so two neighbours share a set only if they are next in its ring.
 */
export class RowSets {
  declare private readonly next: Int32Array;
  declare private readonly previous: Int32Array;

  /** Starts with each column in a set of its own. */
  constructor(width: number) {
    this.next = new Int32Array(width).map((_, column) => column);
    this.previous = this.next.slice();
  }

  sharesWithNext(column: number): boolean {
    return this.next[column] === column + 1;
  }

  isAlone(column: number): boolean {
    return this.next[column] === column;
  }

  joinWithNext(column: number): void {
    this.#link(this.previous[column + 1]!, this.next[column]!);
    this.#link(column, column + 1);
  }

  /** Moves a column to a set of its own. */
  leave(column: number): void {
    this.#link(this.previous[column]!, this.next[column]!);
    this.#link(column, column);
  }

  #link(column: number, after: number): void {
    this.next[column] = after;
    this.previous[after] = column;
  }
}
