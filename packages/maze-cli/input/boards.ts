// From the flags of `generate` and `book` to the options of a generation.

import { OptionError } from "@clew/maze-core";
import { isRound, Phrase, refuse } from "@clew/maze-core/internal";
import { fitMask, fitReveal, maskFromText } from "@clew/maze-draw";
import { maskFromPicture } from "@clew/maze-formats";
import { decodeText } from "@clew/maze-formats/internal";
import type { GenerateOptions } from "@clew/maze-gen";
import type { Io } from "../io.ts";
import { counted } from "../words.ts";
import { loadAlgorithm } from "./algorithms.ts";
import { toFlagName, type Values } from "./flag.ts";
import type { BOARD, Size } from "./flags.ts";
import { applyOrigin } from "./inputs.ts";

/** The seed and the difficulty are left to the caller, since a set or a book derives them for each maze. */
type BoardArgs = Omit<Values<typeof BOARD>, "seed" | "difficulty">;

/** The fewest rows in which letters keep their look. */
const LEGIBLE = { mask: 10, reveal: 14 };

/** The flags that give a shape to the maze or to its solution. */
const SHAPE_KEYS = ["mask", "maskText", "reveal", "revealText"] as const;

/** Gives the options for a board of some size, or of the default size. `key` is the size's flag. */
export type Boards = (size: Size | undefined, key?: string) => GenerateOptions;

function conflict(option: string, message: string): never {
  throw new OptionError(message, { option });
}

function resolveEnds({ ends, origin }: BoardArgs): GenerateOptions["ends"] {
  if (!Array.isArray(ends)) return ends;
  if (ends.length !== 2) {
    refuse(
      "ends",
      ends.map(({ x, y }) => `${x},${y}`).join(":"),
      "a rule, or X,Y:X,Y",
    );
  }
  return [applyOrigin(ends[0]!, origin), applyOrigin(ends[1]!, origin)];
}

function resolveRooms({ rooms: count, roomSize }: BoardArgs): GenerateOptions["rooms"] {
  if (count === undefined && roomSize) {
    conflict("roomSize", "Cannot use --room-size without --rooms");
  }
  return count === undefined ? count : { count, ...roomSize };
}

async function outlineWord(
  word: string,
  key: string,
  fontPath: string | undefined,
  io: Io,
): Promise<string> {
  const font = fontPath === undefined ? fontPath : await io.read(fontPath);
  return await maskFromText(word.replaceAll("\\n", "\n"), { font }).catch((cause) => {
    if (!(cause instanceof OptionError)) throw cause;
    // The library's option `font` is not --font here.
    const message = new Phrase((nameOf) =>
      cause.worded((name) => nameOf?.(name === "font" ? "maskFont" : name))
    );
    throw new OptionError(message, {
      option: cause.option === "font" ? "maskFont" : key,
      cause,
    });
  });
}

/** The shape that is asked for. An outline, of a picture or a word, keeps its proportions. */
async function loadShape(args: BoardArgs, io: Io): Promise<{ text?: string; outline?: string }> {
  const { maskFont, invertMask } = args;
  const [path, word] = [args.mask ?? args.reveal, args.maskText ?? args.revealText];
  const [key, other] = SHAPE_KEYS.filter((key) => args[key] !== undefined);
  if (key && other) {
    conflict(
      key,
      `Cannot use both --${toFlagName(key)} and --${toFlagName(other)}: a maze has one shape`,
    );
  }
  if (key === "maskText" && args.wrap) {
    conflict(
      "wrap",
      "Cannot use --wrap with --mask-text: the route would skip the letters between the first and the last",
    );
  }
  if (maskFont !== undefined && word === undefined) {
    conflict("maskFont", "Cannot use --mask-font without --mask-text or --reveal-text");
  }
  const bytes = path === undefined ? undefined : await io.read(path);
  const text = bytes && decodeText(bytes);
  // The reader of pictures refuses a drawing or a document by its name.
  if (bytes && /\0|^\s*(<|%PDF|P\d\s)/.test(text!)) {
    return { outline: await maskFromPicture(bytes, { invert: invertMask }) };
  }
  if (invertMask) {
    conflict("invertMask", "Cannot use --invert-mask without a picture as --mask or --reveal");
  }
  return word === undefined ? { text } : { outline: await outlineWord(word, key!, maskFont, io) };
}

/** Reads the flags, and the files that they name. */
export async function loadBoards(args: BoardArgs, io: Io): Promise<Boards> {
  const { shape, braid, weave, wrap, floors, stairs, pick } = args;
  const { text, outline } = await loadShape(args, io);
  const isRevealed = (args.reveal ?? args.revealText) !== undefined;
  const isWord = args.maskText !== undefined;
  const options = {
    algorithm: await loadAlgorithm("generator", args.algorithm, io),
    ...{ shape, braid, weave, wrap, floors, stairs, pick },
    ends: resolveEnds(args),
    rooms: resolveRooms(args),
    [isRevealed ? "reveal" : "mask"]: text,
    bridge: args.bridge ?? (isWord || undefined),
  };
  let hasWarned = false;

  function checkLegible(shape: string, fewestRows: number): void {
    const rows = shape.match(/.*\..*/g)!.length;
    if (hasWarned || rows >= fewestRows || !(args.maskText ?? args.revealText)) return;
    hasWarned = true;
    io.err.write(
      `The word is only ${counted(rows, "cell")} tall. A larger --size is easier to read.\n`,
    );
  }

  function fitOutline(outline: string, size: Size | undefined): GenerateOptions {
    if (isRevealed) {
      const board = fitReveal(outline, size);
      checkLegible(board.reveal, LEGIBLE.reveal);
      return { ...options, ...board };
    }
    const { across, ...board } = fitMask(outline, { shape, ...size });
    checkLegible(board.mask, LEGIBLE.mask);
    // A word is walked from its first letter on the lowest floor to its last on the highest.
    const below = ((floors ?? 1) - 1) * board.width * board.height;
    const ends = isWord ? [across[0], below + across[1]] as const : undefined;
    return { ...options, ...board, ends: options.ends ?? ends };
  }

  return (size, key = "size") => {
    if (outline !== undefined) return fitOutline(outline, size);
    if (isRound(shape)) {
      if (size?.height) {
        refuse(key, `${size.width}x${size.height}`, "one number, the rings, for a polar board");
      }
      return { ...options, rings: size?.width ?? 10 };
    }
    if (!size && text !== undefined) return options;
    const { width, height = width } = size ?? { width: 20 };
    return { ...options, width, height };
  };
}
