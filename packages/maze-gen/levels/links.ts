// The shortest ways between neighbouring regions: the rooms of a dungeon, or separate caves.

import {
  DisjointSets,
  type Grid,
  IntList,
  NONE,
  type Sfc32,
  shuffle,
} from "@clew/maze-core/internal";

/** Two adjacent cells that belong to different regions. From each, `parents` leads back to its region. */
export interface Link {
  readonly cell: number;
  readonly next: number;
  readonly length: number;
}

export interface Links {
  /** The links that join all regions by the shortest ways, with no loop. */
  readonly tree: Link[];
  /** One link for each other pair of neighbouring regions, from the shortest. */
  readonly spare: Link[];
  /** For each cell, the next one on the way to its region, or `NONE`. */
  readonly parents: Int32Array;
}

/**
 * Grows all regions at once, breadth first, and notes where they meet. Kruskal's algorithm then chooses
 * among those places.
 *
 * @param regionAt For each cell, the number of its region, from 1 to `count`, or 0.
 * @param canGrow Whether a region can grow from a cell through one of its sides.
 */
export function findLinks(
  shape: Grid,
  regionAt: Int32Array,
  count: number,
  canGrow: (cell: number, side: number) => boolean,
  random: Sfc32,
): Links {
  const owners = regionAt.slice();
  const parents = new Int32Array(owners.length).fill(NONE);
  const depths = new Int32Array(owners.length);
  const queue = listEdgeCells(shape.width, regionAt);
  shuffle(random, queue.view());

  const shortest = new Map<number, Link>();
  for (let index = 0; index < queue.size; index++) {
    const cell = queue.at(index);
    const owner = owners[cell]!;
    for (let turn = 0, first = random.below(4); turn < 4; turn++) {
      const side = first + turn & 3;
      const next = shape.neighbour(cell, side);
      if (next === NONE || owners[next] === owner) continue;
      if (owners[next] !== 0) {
        const pair = Math.min(owner, owners[next]!) * count + Math.max(owner, owners[next]!);
        const length = depths[cell]! + depths[next]!;
        if (length < (shortest.get(pair)?.length ?? Infinity)) {
          shortest.set(pair, { cell, next, length });
        }
      } else if (canGrow(cell, side)) {
        owners[next] = owner;
        parents[next] = cell;
        depths[next] = depths[cell]! + 1;
        queue.push(next);
      }
    }
  }

  const sets = new DisjointSets(count + 1);
  const [tree, spare]: [Link[], Link[]] = [[], []];
  for (const link of [...shortest.values()].sort((a, b) => a.length - b.length)) {
    (sets.join(owners[link.cell]!, owners[link.next]!) ? tree : spare).push(link);
  }
  return { tree, spare, parents };
}

/** The cells of the regions that have a neighbour outside them. */
function listEdgeCells(width: number, regionAt: Int32Array): IntList {
  const cells = new IntList(regionAt.length);
  for (let cell = 0; cell < regionAt.length; cell++) {
    if (regionAt[cell] === 0) continue;
    const isInside = regionAt[cell - 1] && regionAt[cell + 1] && regionAt[cell - width] &&
      regionAt[cell + width];
    if (!isInside) cells.push(cell);
  }
  return cells;
}
