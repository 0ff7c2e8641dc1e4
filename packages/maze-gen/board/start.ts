// From the options that a caller gives to the board that a run starts on, and the settings it saves.

import {
  blankLayout,
  BOARD_OPTIONS,
  checkChoices,
  checkedValue,
  type Choices,
  GENERATION_OPTIONS,
  type Layout,
  named,
  namesIn,
  optionsIn,
  packBits,
  phrase,
  pickOptions,
  refuse,
  resolveOpenCell,
  seedText,
  show,
  SOLID,
  unpackBits,
} from "@clew/maze-core/internal";
import {
  type EndsRule,
  type GeneratorOptions,
  type Mask,
  OptionError,
  type RoomOptions,
} from "@clew/maze-core";
import { woven } from "./crossings.ts";
import { stackedBoard } from "./floors.ts";
import { applyMask, maskedBoard } from "./mask.ts";
import { choosePictureRoute, type PictureRoute } from "./picture_route.ts";
import { placeRooms, type Room, roomMap } from "./rooms.ts";

/** A generation's options, checked and as plain data. With its algorithm and seed, they fix it. */
export interface Settings extends Omit<GeneratorOptions, "mask" | "reveal" | "ends" | "rooms"> {
  /** Packed bits, 1 for each solid cell. */
  readonly mask?: string;
  /** Packed bits, 1 for each cell that is outside the picture. */
  readonly reveal?: string;
  readonly braid: number;
  /** Absent with `reveal`, which places the ends itself. */
  readonly ends?: EndsRule | number[];
  readonly rooms?: Required<RoomOptions>;
}

/** What a generation starts from. */
export interface Start {
  readonly settings: Settings;
  readonly seed: string;
  readonly layout: Layout;
  /** How many cells are not solid. */
  readonly openCount: number;
  readonly rooms: readonly Room[];
  /** For each cell, the number of its room, from 1, or 0. Absent if no rooms were asked for. */
  readonly roomAt: Int32Array | undefined;
  /** The solution that the option `reveal` asks for. */
  readonly route?: PictureRoute;
}

/** The wrap that joins the two sides that a rule for the ends names. */
const JOINED_BY: Partial<Record<EndsRule, string>> = { "top-bottom": "y", "left-right": "x" };

/** The options that are used. The board checks its own options when it is made. */
function checkedOptions(given: GeneratorOptions): GeneratorOptions {
  const options = optionsIn(GENERATION_OPTIONS, given);
  const names = namesIn(options).filter((name) => !Object.hasOwn(BOARD_OPTIONS, name));
  const checked = names.map((name) => [name, checkedValue(name, options[name])]);
  return { ...options, ...Object.fromEntries(checked) };
}

/** Checks options against each other and against a generator, and lays out their board. */
export function startOf(generator: Choices["generator"], given: GeneratorOptions): Start {
  const options = checkedOptions(given);
  checkedValue("shape", options.shape ?? "square");
  const floors = checkedValue("floors", options.floors ?? 1);
  checkChoices({ ...options, ends: given.ends, floors, generator });
  const seed = seedText(options.seed);
  if (options.reveal !== undefined) return startWithPicture(options, seed);
  const [board, openCount] = floors > 1 ? stackedBoard(options, seed) : maskedBoard(options);
  if (options.ends === "random" && openCount < 2) {
    refuse("ends", options.ends, "used on a board with two open cells or more");
  }
  const joined = JOINED_BY[options.ends as EndsRule];
  if (joined && (options.wrap === joined || options.wrap === "both")) {
    const message = phrase`Cannot use ${named("ends")} ${show(options.ends)} with ${
      named("wrap")
    } ${show(options.wrap)}: those two sides are joined`;
    throw new OptionError(message, { option: "ends", given: options.ends });
  }
  const rooms = options.rooms
    ? placeRooms(board, options.rooms as Required<RoomOptions>, seed)
    : [];
  const roomAt = options.rooms && roomMap(board.shape, rooms);
  const layout = options.weave ? woven(board, options.weave, roomAt, seed) : board;
  return { settings: createSettings(options, layout), seed, layout, openCount, rooms, roomAt };
}

/** A whole board, with a route that fills the shape of the option `reveal`. */
function startWithPicture(options: GeneratorOptions, seed: string): Start {
  const picture = applyMask(options, "reveal");
  const layout = { ...blankLayout(picture.shape, "thin"), fillsRoute: true };
  const { ends: _, ...settings } = createSettings(options, layout);
  return {
    settings: { ...settings, reveal: packSolids(picture) },
    seed,
    layout,
    openCount: layout.cells.length,
    rooms: [],
    roomAt: undefined,
    route: choosePictureRoute(picture, seed),
  };
}

/** The options that a save holds, with the board, the mask and the ends as they turned out. */
function createSettings(options: GeneratorOptions, layout: Layout): Settings {
  const { mask, braid = 0, ends = "opposite" } = options;
  const saved = namesIn(options).filter((name) =>
    GENERATION_OPTIONS[name].since && !Object.hasOwn(BOARD_OPTIONS, name) && name !== "seed"
  );
  return {
    ...layout.shape.options,
    ...Object.fromEntries(saved.map((name) => [name, options[name]])),
    ...mask !== undefined && { mask: packSolids(layout) },
    braid,
    ends: typeof ends === "string"
      ? ends
      : ends.map((place) => resolveOpenCell(layout, place, "end")),
  };
}

function packSolids({ cells }: Layout): string {
  return packBits(cells.length, (write) => cells.forEach((byte) => write(+(byte === SOLID))));
}

/** The options that resolve to some settings, which may be a save's fields. */
export function restoreOptions(settings: object): GeneratorOptions {
  const { mask, reveal } = settings as Settings;
  const unpack = (bits: string | undefined): Mask | undefined => {
    const read = unpackBits(bits ?? "");
    return bits === undefined ? bits : () => read() === 0;
  };
  const options = pickOptions<GeneratorOptions>(GENERATION_OPTIONS, settings);
  return { ...options, mask: unpack(mask), reveal: unpack(reveal) };
}
