import { SOLID } from "@clew/maze-core/internal";
import type { Box, ShapeGeometry } from "../geometry/shapes/shape_geometry.ts";
import type { CanvasContext, View } from "./canvas_types.ts";
import type { SceneState } from "../scene/scene_state.ts";
import type { Theme } from "./theme.ts";

/** What the painters of one frame share. */
export interface CanvasFrame {
  readonly context: CanvasContext;
  readonly state: SceneState;
  readonly geometry: ShapeGeometry;
  readonly view: View;
  readonly theme: Theme;
  /** Canvas pixels for each CSS pixel. */
  readonly pixelRatio: number;
  /** The CSS pixels round the board, which the arrows fit in. */
  readonly margin: number;
}

/** The paint of a solid cell. */
const SOLID_PAINT = 7;

/** A cell's index in `createPalette`. */
export function paintOf({ layout, cells }: SceneState, cell: number): number {
  return layout.cells[cell] === SOLID ? SOLID_PAINT : cells.paints[cell]!;
}

/** The colour of each paint. */
export function createPalette({ theme, state }: CanvasFrame): string[] {
  const { unbuilt, floor, visited, active, frontier, filled, groups } = theme;
  const solid = state.layout.walls === "tiles" ? theme.wall : theme.background;
  return [unbuilt, floor, visited, active, frontier, filled, floor, solid, ...groups];
}

/** Whether the walls beside a cell are drawn. Cells that are not yet built have only a faint grid. */
export function showsWalls({ building, layout }: SceneState, cell: number): boolean {
  return layout.walls === "thin" && (!building || ((layout.cells[cell] ?? 0) & ~SOLID) !== 0);
}

/** The part of the board, in cells, that a box of pixels shows. */
export function onPaper({ scale, x, y }: View, { left, top, right, bottom }: Box): Box {
  return {
    left: (left - x) / scale,
    top: (top - y) / scale,
    right: (right - x) / scale,
    bottom: (bottom - y) / scale,
  };
}
