// The formats that `clew level` writes.

import type { Point } from "@clew/maze-core";
import { levelToPng, levelToSvg, type Output } from "@clew/maze-draw";
import { fromRows, type TiledObject, toTiled } from "@clew/maze-formats";
import type { Level } from "@clew/maze-gen";

interface Options {
  readonly tileSize?: number;
  /** The name of a Tiled map's tileset. */
  readonly image?: string;
}

/** Clew's text, with `+` for a locked door and `k` for a key. */
function formatText({ rows, start, goal, locks }: Level): string {
  const lines = rows.map((row) => row.map((tile): string => tile === 1 ? "#" : "."));
  const mark = (symbol: string, ...points: Point[]): void =>
    points.forEach(({ x, y }) => lines[y]![x] = symbol);
  for (const { tiles, key } of locks) {
    mark("+", ...tiles);
    mark("k", key);
  }
  mark("e", start);
  mark("x", goal);
  return lines.map((line) => `${line.join("")}\n`).join("");
}

/** The rectangle of a door, whose tiles run from its top left. */
function spanTiles(tiles: readonly Point[]): Point & { width: number; height: number } {
  const [{ x, y }, last] = [tiles[0]!, tiles.at(-1)!];
  return { x, y, width: last.x - x + 1, height: last.y - y + 1 };
}

function listObjects({ start, goal, rooms, locks }: Level): TiledObject[] {
  return [
    { name: "start", class: "entrance", ...start },
    { name: "goal", class: "exit", ...goal },
    ...rooms.flatMap(({ doors, neighbours, ...box }, room) => [
      {
        name: `room ${room}`,
        class: "room",
        ...box,
        properties: { room, neighbours: `${neighbours}` },
      },
      ...doors.map(({ tiles }) => ({
        name: "",
        class: "door",
        ...spanTiles(tiles),
        properties: { room },
      })),
    ]),
    ...locks.flatMap(({ tiles, key }, lock) => [
      { name: `lock ${lock}`, class: "lock", ...spanTiles(tiles), properties: { lock } },
      { name: `key ${lock}`, class: "key", ...key, properties: { lock } },
    ]),
  ];
}

async function writeTiled(level: Level, options: Options): Promise<Output> {
  const [from, to] = [level.start, level.goal].map(({ x, y }) => ({ row: y, column: x }));
  const maze = fromRows(level.rows, { from, to });
  const { map, image, tileset } = await toTiled(maze, { ...options, objects: listObjects(level) });
  return { contents: map, companion: { name: image, contents: tileset } };
}

export const LEVEL_FORMATS = {
  text: (level) => ({ contents: formatText(level) }),
  json: (level) => ({ contents: `${JSON.stringify(level)}\n` }),
  svg: (level, { tileSize }) => ({ contents: levelToSvg(level, { tileSize }) }),
  png: async (level, { tileSize }) => ({ contents: await levelToPng(level, { tileSize }) }),
  tiled: writeTiled,
} satisfies Record<string, (level: Level, options: Options) => Output | Promise<Output>>;
