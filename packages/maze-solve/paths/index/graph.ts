// The undirected graph that a contraction takes, and its working copy.

import { NONE } from "@clew/maze-core/internal";

/** An undirected graph whose nodes are some of a board's cells. */
export interface EdgeList {
  /** The cell of each node. */
  readonly nodeCells: Int32Array;
  /** For each edge in turn, its first node and its last. */
  readonly ends: Int32Array;
  /** The length of each edge. Sums of them must be exact, so that equal routes compare as equal. */
  readonly lengths: Float64Array;
}

/**
 * An edge or a shortcut, walked one way: twice its number, plus 1 if it is walked backward.
 * Shortcuts are numbered after the edges.
 */
export type Link = number;

/** A graph that can gain and lose edges. Each node's arcs lie side by side in flat arrays. */
export class Graph {
  /** For each node, where its arcs start, and how many they are. */
  declare readonly starts: Int32Array;
  declare readonly degrees: Int32Array;
  /** For each arc, the node that it leads to, its length and its link. */
  declare heads: Int32Array;
  declare lengths: Float64Array;
  declare links: Int32Array;
  /** For each node, how many arcs fit before they must move. */
  declare private readonly capacities: Int32Array;
  private used = 0;

  constructor({ nodeCells: { length: nodeCount }, ends, lengths }: EdgeList) {
    this.starts = new Int32Array(nodeCount);
    this.degrees = new Int32Array(nodeCount);
    this.capacities = new Int32Array(nodeCount);
    for (const node of ends) this.capacities[node]!++;
    for (let node = 0; node < nodeCount; this.used += this.capacities[node++]!) {
      this.starts[node] = this.used;
    }
    this.heads = new Int32Array(2 * this.used + 16);
    this.lengths = new Float64Array(this.heads.length);
    this.links = new Int32Array(this.heads.length);
    lengths.forEach((length, edge) =>
      this.join(ends[2 * edge]!, ends[2 * edge + 1]!, length, 2 * edge)
    );
  }

  /** Adds an edge. Of two edges between the same nodes, only the shorter is kept. */
  join(from: number, to: number, length: number, link: Link): void {
    if (from === to) return;
    this.#addArc(from, to, length, link);
    this.#addArc(to, from, length, link ^ 1);
  }

  /** Removes an arc. The node's last arc takes its place. */
  removeArc(from: number, to: number): void {
    const { heads, lengths, links } = this;
    const arc = this.#findArc(from, to);
    const last = this.starts[from]! + --this.degrees[from]!;
    heads[arc] = heads[last]!;
    lengths[arc] = lengths[last]!;
    links[arc] = links[last]!;
  }

  /** Sorts a node's arcs from the shortest, by insertion. */
  sortArcs(node: number): void {
    const { heads, lengths, links } = this;
    const start = this.starts[node]!;
    for (let next = start + 1; next < start + this.degrees[node]!; next++) {
      const head = heads[next]!, length = lengths[next]!, link = links[next]!;
      let arc = next;
      for (; arc > start && lengths[arc - 1]! > length; arc--) {
        heads[arc] = heads[arc - 1]!;
        lengths[arc] = lengths[arc - 1]!;
        links[arc] = links[arc - 1]!;
      }
      heads[arc] = head;
      lengths[arc] = length;
      links[arc] = link;
    }
  }

  #findArc(from: number, to: number): number {
    const { heads } = this;
    const end = this.starts[from]! + this.degrees[from]!;
    for (let arc = this.starts[from]!; arc < end; arc++) if (heads[arc] === to) return arc;
    return NONE;
  }

  #addArc(from: number, to: number, length: number, link: Link): void {
    let arc = this.#findArc(from, to);
    if (arc !== NONE && this.lengths[arc]! <= length) return;
    if (arc === NONE) {
      if (this.degrees[from] === this.capacities[from]) this.#makeRoom(from);
      arc = this.starts[from]! + this.degrees[from]!++;
    }
    this.heads[arc] = to;
    this.lengths[arc] = length;
    this.links[arc] = link;
  }

  /** Moves a node's arcs to the end of the arrays, with room for as many again. */
  #makeRoom(node: number): void {
    const [start, degree, { heads, lengths, links }] = [
      this.starts[node]!,
      this.degrees[node]!,
      this,
    ];
    const end = this.used + (this.capacities[node] = 2 * degree);
    if (end > heads.length) {
      (this.heads = new Int32Array(2 * end)).set(heads);
      (this.lengths = new Float64Array(2 * end)).set(lengths);
      (this.links = new Int32Array(2 * end)).set(links);
    }
    for (const field of [this.heads, this.lengths, this.links]) {
      field.copyWithin(this.used, start, start + degree);
    }
    this.starts[node] = this.used;
    this.used = end;
  }
}
