import { geometryOf } from "@clew/maze-canvas";
import { short } from "@clew/maze-canvas/internal";
import type { Maze } from "@clew/maze-core";
import { checkOptions, layoutOf } from "@clew/maze-core/internal";
import { svgDocument } from "../print/svg.ts";
import { CUT_OPTIONS, type CutOptions, measureSolid } from "./sizes.ts";

/** In millimetres. A laser's driver cuts along a hairline, and engraves a wider one. */
const HAIRLINE = 0.025;

/**
 * Returns the walls of a maze as an SVG for a laser cutter. It contains only closed outlines at
 * their true size, and no line appears twice.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toCutSvg } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 *
 * const svg = await toCutSvg(generate({ width: 8, height: 6 }), { wallThickness: "3mm" });
 * assert.match(svg, /width="86mm" height="66mm"/);
 * ```
 *
 * @throws {OptionError} If the maze is a weave, or its walls would fill its passages.
 * @throws {LimitError} If it has more than 2^16 cells, or 1024 a side.
 */
export async function toCutSvg(maze: Maze, options: CutOptions = {}): Promise<string> {
  checkOptions("toCutSvg", options, CUT_OPTIONS, { toStl: ["wallHeight", "base"] });
  const { cellSize, wallThickness: margin } = measureSolid(maze, options);
  const { groupPolygons, STEPS, wallRings } = await import("./outlines.ts");
  const inMillimetres = (steps: number): number => short(margin + steps / STEPS * cellSize);
  // Holes come first: once its outline is cut, a piece may shift.
  const rings = groupPolygons(wallRings(layoutOf(maze), margin / cellSize)).flat().reverse();
  const paths = rings.map((ring) => {
    const points = ring.map(({ x, y }) => `${inMillimetres(x)} ${inMillimetres(y)}`);
    const paint = `fill="none" stroke="#ff0000" stroke-width="${HAIRLINE}"`;
    return `<path class="cut" ${paint} d="M${points.join("L")}Z"/>\n`;
  });
  const { width, height } = geometryOf(maze, cellSize);
  const box = { left: 0, top: 0, right: width + 2 * margin, bottom: height + 2 * margin };
  return svgDocument(paths, box, 1, "mm", options.title);
}
