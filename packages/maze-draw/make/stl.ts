import type { Maze } from "@clew/maze-core";
import { checkOptions, layoutOf } from "@clew/maze-core/internal";
import type { Face, Vertex } from "./mesh.ts";
import { measureSolid, STL_OPTIONS, type StlOptions } from "./sizes.ts";

/** A header that began with "solid" would be taken for the text form of STL. */
const HEADER = "A maze from Clew, in millimetres";
/** A header of 80 bytes and the count of faces; then for each, twelve numbers and two spare bytes. */
const [COUNT_AT, FACES_AT, FACE_BYTES] = [80, 84, 50];

/** The direction that a face looks in, with a length of 1. */
function computeNormal([a, b, c]: Face): Vertex {
  const [ux, uy, uz] = [b[0] - a[0], b[1] - a[1], b[2] - a[2]];
  const [vx, vy, vz] = [c[0] - a[0], c[1] - a[1], c[2] - a[2]];
  const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}

/**
 * Returns a maze as a binary STL for a 3D printer, in millimetres. The walls and their base are one
 * watertight solid. Each floor is a separate plate, with a hole at the top of each stair.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toStl } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 *
 * const stl = await toStl(generate({ shape: "polar", rings: 5 }), { cellSize: 12, wallHeight: 8 });
 * assert.equal(stl.length, 84 + 50 * new DataView(stl.buffer).getUint32(80, true));
 * ```
 *
 * @throws {OptionError} If the maze is a weave, or its walls would fill its passages.
 * @throws {LimitError} If it has more than 2^16 cells, or 1024 a side.
 */
export async function toStl(
  maze: Maze,
  options: StlOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  checkOptions("toStl", options, STL_OPTIONS);
  const sizes = measureSolid(maze, options);
  const faces = (await import("./mesh.ts")).buildFaces(layoutOf(maze), sizes);
  const file = new Uint8Array(FACES_AT + FACE_BYTES * faces.length);
  const fields = new DataView(file.buffer);
  file.set(new TextEncoder().encode(HEADER));
  fields.setUint32(COUNT_AT, faces.length, true);
  faces.forEach((exact, index) => {
    // A normal must agree with the corners as they are stored.
    const face = exact.map((corner) => corner.map(Math.fround)) as unknown as Face;
    [...computeNormal(face), ...face[0], ...face[1], ...face[2]].forEach((value, place) =>
      fields.setFloat32(FACES_AT + FACE_BYTES * index + 4 * place, value, true)
    );
  });
  return file;
}
