// The track graph of Wu, Widmayer, Schlag and Wong, "Rectilinear Shortest Paths and Minimum Spanning
// Trees in the Presence of Rectilinear Obstacles" (1987).
//
// A four-way route turns back only round a wall that juts out. A track is a whole straight run of
// cells that passes such a wall. Between any two cells, some shortest route keeps to the tracks, the
// edges of the walls, and the straight lines through its two ends. So the rest of open ground can be
// left out of the graph, and a slanted wall, which juts out nowhere, adds no track at all.

import { Direction } from "@clew/maze-core";
import { type Grid, hasSide, SOLID } from "@clew/maze-core/internal";

const { EAST, SOUTH } = Direction;

/** Beside a cell's set of sides, marks that the run through it toward `side` is a track. */
export const trackMark = (side: number): number => 64 << (side & 1);

/** For each square, the set of its sides that are in the graph, and its track marks. */
export function trackGraph(shape: Grid, cells: Uint8Array): Uint8Array {
  const ways = new Uint8Array(cells.length);

  /** Whether the passages along `side` and `flank` from a cell close into a loop of four. */
  const isOpenGround = (cell: number, side: number, flank: number): boolean =>
    hasSide(cells[cell]!, flank) && hasSide(cells[shape.across(cell, flank)]!, side) &&
    hasSide(cells[shape.across(cell, side)]!, flank);

  /** Whether a wall stands between two openings on one flank of a run. */
  function passesWall(cell: number, side: number, flank: number): boolean {
    let openings = +hasSide(cells[cell]!, flank);
    for (; openings < 2 && hasSide(cells[cell]!, side); cell = shape.across(cell, side)) {
      const opens = hasSide(cells[shape.across(cell, side)]!, flank);
      if (opens && !isOpenGround(cell, side, flank)) openings++;
    }
    return openings > 1;
  }

  function addRun(cell: number, side: number): void {
    const [left, right] = [side + 3 & 3, side + 1 & 3];
    const isTrack = passesWall(cell, side, left) || passesWall(cell, side, right);
    for (;; cell = shape.across(cell, side)) {
      if (isTrack) ways[cell]! |= trackMark(side);
      if (!hasSide(cells[cell]!, side)) return;
      if (isTrack || !isOpenGround(cell, side, left) || !isOpenGround(cell, side, right)) {
        shape.link(ways, cell, side);
      }
    }
  }

  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === SOLID) continue;
    if (!hasSide(cells[cell]!, EAST ^ 2)) addRun(cell, EAST);
    if (!hasSide(cells[cell]!, SOUTH ^ 2)) addRun(cell, SOUTH);
  }
  return ways;
}
