import { type Layout, SOLID } from "@clew/maze-core/internal";
import type { Draft, Gap } from "./draft.ts";

/** The cells round the edge of a rectangle, clockwise from its top left. */
export function rim(width: number, height: number): number[] {
  const line = (count: number, first: number, step: number): number[] =>
    Array.from({ length: count }, (_, index) => first + index * step);
  if (width === 1 || height === 1) return line(width * height, 0, 1);
  return line(width - 1, 0, 1).concat(
    line(height - 1, width - 1, width),
    line(width - 1, width * height - 1, -1),
    line(height - 1, width * (height - 1), -width),
  );
}

/** The openings in the border of a tile maze: at the top first, then left, right and bottom. */
export function findBorderGaps({ shape, cells }: Layout): Gap[] {
  const ring = rim(shape.width, shape.height);
  const start = ring.findIndex((cell) => cells[cell] === SOLID);
  const gaps: Gap[] = [];
  let span: number[] = [];
  for (let index = 1; start >= 0 && index <= ring.length; index++) {
    const cell = ring[(start + index) % ring.length]!;
    if (cells[cell] !== SOLID) span.push(cell);
    else if (span.length > 0) {
      gaps.push({ cell: span[span.length - 1 - (span.length >> 1)]!, gap: null, span });
      span = [];
    }
  }
  const rank = ({ cell }: Gap): number =>
    shape.rowOf(cell) === 0
      ? 0
      : shape.columnOf(cell) === 0
      ? 1
      : shape.rowOf(cell) < shape.height - 1
      ? 2
      : 3;
  return gaps.sort((a, b) => rank(a) - rank(b) || a.cell - b.cell);
}

/** The fraction of the cells round a rectangle that pass a test. */
export function shareOfRim(
  { width, height }: { width: number; height: number },
  test: (cell: number) => boolean,
): number {
  const ring = rim(width, height);
  return ring.filter(test).length / ring.length;
}

/** Takes the openings in the border of a draft of tiles as gaps, if it has a wall round it. */
export function findGaps(draft: Draft, reasonToDoubt?: string): void {
  const { shape, cells } = draft.layout;
  if (Math.min(shape.width, shape.height) <= 2) return;
  if (shareOfRim(shape, (cell) => cells[cell] === SOLID) <= 0.5) return;
  draft.gaps = findBorderGaps(draft.layout);
  const isWide = draft.gaps.some(({ span }) => span!.length > 1);
  draft.gapsInDoubt = reasonToDoubt ?? (isWide ? "a gap is several tiles wide" : undefined);
}
