import { geometryOf } from "@clew/maze-draw/canvas";
import { refresh } from "./playback.ts";
import type { Show } from "./show.ts";
import { show } from "./state.ts";

const COMPASS = ["north", "east", "south", "west"];
const SIDE_NAMES = {
  square: COMPASS,
  triangle: COMPASS,
  hex: ["north-east", "east", "south-east", "south-west", "west", "north-west"],
  polar: ["inward", "anticlockwise", "outward", "outward, further clockwise", "clockwise"],
};

/** One side of the walker's cell. */
export interface Way {
  readonly side: number;
  readonly name: string;
  readonly open: boolean;
  /** Which way it faces on screen, in radians clockwise from the right. */
  readonly angle: number;
}

/** Every side number of the board, as it is for the walker now. */
export function waysOf({ walk, lanes }: Show): Way[] {
  const { maze } = lanes[0]!.scene;
  const { position, openSides } = walk!;
  const geometry = geometryOf(maze);
  const centre = geometry.centreOf(position);
  return Array.from({ length: maze.shape.sideCount }, (_, side) => {
    const edge = maze.shape.hasSide(position, side) ? geometry.edgeOf(position, side) : undefined;
    const angle = !edge
      ? (side - 1) * Math.PI / 2
      : edge.type === "arc"
      ? (edge.start + edge.end) / 2 + (edge.end < edge.start ? Math.PI : 0)
      : Math.atan2(
        (edge.from.y + edge.to.y) / 2 - centre.y,
        (edge.from.x + edge.to.x) / 2 - centre.x,
      );
    const atCentre = maze.shape.name === "polar" && position === 0;
    const name = SIDE_NAMES[atCentre ? "hex" : maze.shape.name][side] ?? "";
    return { side, name, open: openSides.includes(side), angle };
  }).filter(({ name }) => name !== "");
}

export function walkThrough(side: number): void {
  const { walk, lanes } = show.value!;
  const step = walk?.go(side);
  if (step) lanes[0]!.scene.apply(step);
  refresh();
}

/** Walks through the open side that best faces a direction on screen, if any nearly does. */
export function walkToward(right: number, down: number): void {
  const likeness = ({ angle }: Way): number => Math.cos(angle - Math.atan2(down, right));
  const [best] = waysOf(show.value!).filter((way) => way.open).sort((a, b) =>
    likeness(b) - likeness(a)
  );
  const least = show.value!.lanes[0]!.scene.maze.shape.name === "square" ? 0.7 : 0.45;
  if (best && likeness(best) > least) walkThrough(best.side);
}
