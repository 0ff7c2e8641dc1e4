// Reads back a binary STL, with none of the code that wrote it.

import assert from "node:assert/strict";

export type Corner = [x: number, y: number, z: number];

/** What an STL holds. Lengths are in its own unit. */
export interface Solid {
  readonly faces: [Corner, Corner, Corner][];
  readonly volume: number;
  /** How many pieces it has that share no corner. */
  readonly parts: number;
}

/** Checks that each edge has exactly two faces, which run along it in opposite ways. */
export function parseSolid(stl: Uint8Array): Solid {
  const fields = new DataView(stl.buffer);
  const length = fields.getUint32(80, true);
  assert.equal(stl.length, 84 + 50 * length);
  const edges = new Map<string, Set<string>>();
  let volume = 0;
  const faces = Array.from({ length }, (_, face) => {
    const [normal, a, b, c] = [0, 3, 6, 9].map((first) =>
      [0, 1, 2].map((axis) => fields.getFloat32(84 + 50 * face + 4 * (first + axis), true))
    ) as [Corner, Corner, Corner, Corner];
    assert.ok(Math.abs(Math.hypot(...normal) - 1) < 1e-6, `face ${face} has no area`);
    // Within the solid, or folded over, a level face would look the wrong way.
    if (a[2] === b[2] && b[2] === c[2]) assert.equal(normal[2], a[2] === 0 ? -1 : 1);
    volume += (a[2] + b[2] + c[2]) / 6 *
      ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
    [a, b, c].map(String).forEach((from, index, names) => {
      const [ends, to] = [edges.get(from) ?? new Set<string>(), names[(index + 1) % 3]!];
      assert.ok(!ends.has(to), `more than two faces share the edge from ${from} to ${to}`);
      edges.set(from, ends.add(to));
    });
    return [a, b, c] as [Corner, Corner, Corner];
  });
  const unseen = new Set(edges.keys());
  let parts = 0;
  for (const first of unseen) {
    parts++;
    const part = new Set([first]);
    for (const from of part) {
      unseen.delete(from);
      for (const to of edges.get(from)!) {
        assert.ok(edges.get(to)!.has(from), `the edge from ${from} to ${to} has one face`);
        part.add(to);
      }
    }
  }
  return { faces, volume, parts };
}

/** The height of a solid's top at a point, or 0 where it has none. */
export function heightAt({ faces }: Solid, x: number, y: number): number {
  const over = faces.filter((face) =>
    face[0][2] === face[1][2] && face[1][2] === face[2][2] && face.every((to, index) => {
      const from = face.at(index - 1)!;
      return (to[0] - from[0]) * (y - from[1]) >= (to[1] - from[1]) * (x - from[0]);
    })
  );
  return over[0]?.[0][2] ?? 0;
}
