import { createShape, type Layout, Sfc32, SOLID, type Square } from "@clew/maze-core/internal";

/**
 * A blank board with bridges at a fraction of the places that can have one. The eight cells round a
 * bridge are open and are not bridges, so it never parts the board.
 */
export function woven(
  layout: Layout,
  share: number,
  roomAt: Int32Array | undefined,
  seed: string,
): Layout {
  const { shape, cells } = layout;
  const random = new Sfc32(seed, 2);
  const tiling = shape.tiling as Square;
  const isSolidNear = (cell: number): boolean =>
    ((cells[cell - 1]! | cells[cell]! | cells[cell + 1]!) & SOLID) !== 0;
  const marks = new Uint8Array(tiling.placeCount);
  tiling.forEachPlace((cell, place) => {
    const fits = !roomAt?.[cell] && !isSolidNear(cell - shape.width) && !isSolidNear(cell) &&
      !isSolidNear(cell + shape.width);
    const isBridge = +(random.fraction() < share) & +fits;
    marks[place] = ".-|".charCodeAt(isBridge << random.coin());
  });
  const crossings = new TextDecoder().decode(marks);
  return { ...layout, shape: createShape({ ...shape.options, crossings }) };
}
