import type { Maze } from "@clew/maze-core";
import { type MazeOrigin, type Output, outputFormats, type OutputOptions } from "@clew/maze-draw";
import { type RoomWithDoors, widen, type WidenOptions, widenRooms } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { chooseFields, type Field } from "../input/fields.ts";
import { FORMAT_OPTIONS } from "../input/flags.ts";
import type { Io } from "../io.ts";
import type { Format, WritingArgs } from "./choose_format.ts";
import { loadFormatOptions, printWarnings } from "./format_options.ts";
import { checkRecordable, formatRecord, listsTiles } from "./records.ts";
import { colored } from "./terminal.ts";
import { nameTileset, reserveTileset, writeOutput } from "./tileset.ts";

/** What is known of a maze that is to be written. */
interface Details extends MazeOrigin {
  /** The file that it is for. */
  readonly path?: string;
  /** Its split in a data set. */
  readonly split?: string;
  /** Whether to draw its route, in place of what `--solution` says. */
  readonly solution?: boolean;
}

/** Writes mazes in one format, as the flags ask. */
export class MazeWriter {
  readonly fields: readonly Field[];

  private constructor(
    readonly format: Format,
    readonly options: OutputOptions,
    private readonly args: WritingArgs & { origin?: "top" | "bottom" },
    private readonly io: Io,
  ) {
    this.fields = format === "jsonl" ? chooseFields(args) : [];
  }

  /** Reads the files that the flags name. */
  static async create(format: Format, args: WritingArgs, io: Io): Promise<MazeWriter> {
    const options = await loadFormatOptions(
      FORMAT_OPTIONS,
      format === "cut" ? { ...args, style: undefined } : args,
      io,
    );
    if (format === "pdf") options.onWarning = printWarnings(io);
    return new MazeWriter(format, options, args, io);
  }

  /** Refuses an `--output` that cannot be written, or whose tileset would clash with another file. */
  async reserve(): Promise<void> {
    const { io, args: { output = "-" } } = this;
    await io.reserve(output, "--output");
    if (this.format === "tiled") await reserveTileset(output, io);
  }

  /** Refuses, before a maze is generated, what its board and the flags already decide. */
  async check(board: Maze): Promise<void> {
    const { maze } = this.#widen(board, []);
    if (this.format === "jsonl") await checkRecordable(maze, this.fields);
    else await outputFormats[this.format].check(maze, this.options);
  }

  /** The contents of a maze's file. `lacksRoute` says that a route was asked for, and there is none. */
  async render(narrow: Maze, details: Details = {}): Promise<Output & { lacksRoute: boolean }> {
    const { run, number, path, split, solution = this.args.solution } = details;
    const { maze, rooms } = this.#widen(narrow, run?.rooms ?? []);
    const route = solution ? solve(maze).route : undefined;
    const lacksRoute = route?.length === 0;
    if (this.format === "jsonl") {
      const subject = { maze, rooms, route, seed: run?.seed, split };
      return {
        contents: formatRecord(subject, this.fields, this.args.origin === "top"),
        lacksRoute,
      };
    }
    const forTiled = this.format === "tiled" && { rooms, image: path && nameTileset(path) };
    const options = { ...this.options, route, ...forTiled };
    return {
      ...await outputFormats[this.format].write(maze, options, { run, number }),
      lacksRoute,
    };
  }

  /** Writes a maze to `--output`. Returns the exit status: 1 if a route is asked for and there is none. */
  async write(maze: Maze, origin: MazeOrigin = {}): Promise<number> {
    const { io, args: { output } } = this;
    const path = output === "-" ? undefined : output;
    const { contents, companion, lacksRoute } = await this.render(maze, { ...origin, path });
    const isShown = this.format === "text" && !path;
    await writeOutput(path, {
      contents: isShown ? colored(contents as string, io.out.terminal) : contents,
      companion,
    }, io);
    if (lacksRoute) io.err.write("There is no route to draw.\n");
    return +lacksRoute;
  }

  /** The widths that a maze gets, if they are asked for or its rooms would have pillars in this format. */
  chooseWidths(maze: Maze, hasRooms: boolean): Required<WidenOptions> | undefined {
    const { format, args: { corridor, wallTiles } } = this;
    const isTiles = format === "jsonl"
      ? listsTiles(this.fields)
      : outputFormats[format].storesTiles?.(maze, this.options);
    return corridor || wallTiles || isTiles && hasRooms
      ? { corridor: corridor ?? 1, wall: wallTiles ?? 1 }
      : undefined;
  }

  #widen(
    maze: Maze,
    rooms: readonly RoomWithDoors[],
  ): { maze: Maze; rooms: readonly RoomWithDoors[] } {
    const widths = this.chooseWidths(maze, rooms.length > 0);
    return widths
      ? { maze: widen(maze, widths), rooms: widenRooms(rooms, widths) }
      : { maze, rooms };
  }
}
