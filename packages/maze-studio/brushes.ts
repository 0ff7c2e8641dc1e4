export type Brush = "walls" | "eraser" | "grass" | "swamp" | "plain";

/** What an editor can draw with. A brush with a cost paints cells that cost that much to enter. */
export const BRUSHES: Record<Brush, { readonly title: string; readonly cost?: number }> = {
  walls: { title: "Walls" },
  eraser: { title: "Eraser" },
  grass: { title: "Grass", cost: 3 },
  swamp: { title: "Swamp", cost: 9 },
  plain: { title: "Plain", cost: 1 },
};
