/**
 * A maze at play, for any page: {@linkcode Player} keeps the time, {@linkcode Camera} the view, and
 * {@linkcode Gestures} turns pointers and keys into moves of it. None of them needs a DOM.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { Player } from "@clew/maze-view";
 *
 * const player = new Player(Maze.parse("e..x"), { solvers: ["bfs"] });
 * await player.step();
 * assert.equal(player.lanes[0]!.scene.counts.reached, 1);
 * player.close();
 * ```
 *
 * @module
 */

export { Camera, type CameraOptions } from "./board/camera.ts";
export { Gestures, type KeyPress, type Touch } from "./input/gestures.ts";
export type { AnyRun, Lane } from "./play/lane.ts";
export { type Phase, Player, type PlayerOptions, type Solving } from "./play/player.ts";
