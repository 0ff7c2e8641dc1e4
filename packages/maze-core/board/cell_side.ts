/** A cell and one of its sides, or `NONE`, as one integer: lists of them need no objects. */
export type CellSide = number;

export function cellSide(cell: number, side: number): CellSide {
  return cell << 3 | side + 1;
}

export function cellPart(pair: CellSide): number {
  return pair >> 3;
}

export function sidePart(pair: CellSide): number {
  return (pair & 7) - 1;
}
