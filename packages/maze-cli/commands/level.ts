import { extname } from "node:path";
import { OptionError } from "@clew/maze-core";
import { matchName, namesIn, show } from "@clew/maze-core/internal";
import { generateLevel, type LevelStyle } from "@clew/maze-gen";
import { loadAlgorithm } from "../input/algorithms.ts";
import { decimal, text, whole } from "../input/flag.ts";
import { BOARD, DESTINATION, SEED, size } from "../input/flags.ts";
import { formatOfName } from "../output/choose_format.ts";
import { LEVEL_FORMATS } from "../output/level_formats.ts";
import { reportSeed } from "../output/reports.ts";
import { nameTileset, reserveTileset, writeOutput } from "../output/tileset.ts";
import { defineCommand } from "./command.ts";

const FORMATS = namesIn(LEVEL_FORMATS);

function chooseFormat(format: string | undefined, output = ""): keyof typeof LEVEL_FORMATS {
  if (format !== undefined) return matchName("format", format, FORMATS);
  const implied = extname(output) ? FORMATS.find((name) => name === formatOfName(output)) : "text";
  if (implied) return implied;
  throw new OptionError(
    `Cannot write a level as ${
      show(extname(output))
    }: use .txt, .json, .svg, .png or .tmj, or give --format`,
  );
}

export const levelCommand = defineCommand({
  name: "level",
  summary: "Make a dungeon, caves or a maze of tiles for a game, with locks and keys",
  flags: {
    style: text("STYLE", "dungeon (default), caves or maze"),
    size: size("Columns by rows of tiles (default 60x36)"),
    ...SEED,
    locks: whole("The number of locked doors, each with its key"),
    rooms: whole("The number of rooms in a dungeon (default: enough to fill it)", 1),
    roomSize: {
      ...BOARD.roomSize,
      help:
        "The width and height of the rooms, in tiles (default 5-9, or more with wide corridors)",
    },
    corridor: whole("The width of corridors (default 1 in a dungeon, 2 in a maze)", 1),
    deadEnds: decimal("0..1", "The fraction of a dungeon's dead ends to keep (default 0)"),
    loops: decimal(
      "0..1",
      "The fraction of possible loops to open (default 0.3 in a dungeon, 0 in a maze)",
    ),
    algorithm: BOARD.algorithm,
    density: decimal(
      "0.3..0.6",
      "The fraction of tiles that start as rock, in caves (default 0.48)",
    ),
    format: text(
      "FORMAT",
      `${FORMATS.join(", ")} (default: by the extension of --output, or text)`,
    ),
    output: DESTINATION.output,
    cellSize: whole("The size of a tile in pixels, in a picture or a Tiled map", 1, 1024),
  },
  examples: [
    "clew level --size 60x30 --locks 2",
    "clew level --style caves --size 80x50 --seed 7 --output caves.png",
    "clew level --rooms 8 --corridor 2 --locks 3 --output level.tmj",
  ],
  async run(
    { format: given, output, cellSize, size, rooms: count, roomSize, ...args },
    io,
  ): Promise<number> {
    const format = chooseFormat(given, output);
    if (cellSize !== undefined && (format === "text" || format === "json")) {
      throw new OptionError(`Cannot use --cell-size with ${format}: it is for svg, png and tiled`);
    }
    const algorithm = await loadAlgorithm("generator", args.algorithm, io);
    await io.reserve(output, "--output");
    if (format === "tiled") await reserveTileset(output, io);

    const { width, height = width } = size ?? { width: 60, height: 36 };
    const rooms = count || roomSize ? { count, ...roomSize } : undefined;
    const level = generateLevel({
      ...args,
      style: args.style as LevelStyle,
      width,
      height,
      rooms,
      algorithm,
    });
    reportSeed(level.seed, io);
    const path = output === "-" ? undefined : output;
    const options = { tileSize: cellSize, image: path && nameTileset(path) };
    await writeOutput(path, await LEVEL_FORMATS[format](level, options), io);
    return 0;
  },
});
