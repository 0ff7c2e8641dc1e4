// What each kind of board can do, which is known before any board is made.

/** The kinds of board. */
export type ShapeName = "square" | "hex" | "triangle" | "polar";

/** The name of every shape. */
export const SHAPES: readonly ShapeName[] = ["square", "hex", "triangle", "polar"];

/** What can be done on a board. Later releases may add to it. */
export interface Abilities {
  /** A route may move across a corner. */
  readonly diagonals: boolean;
  /** It can be written as text. */
  readonly text: boolean;
  /** It can be made into tiles, by `toTiles()` or `widen`. */
  readonly tiles: boolean;
  /** It has rows and columns for a mask to cover. */
  readonly masks: boolean;
  /** It has an outer wall, in which an end can have a gap. */
  readonly rim: boolean;
  /** Rooms can be opened in it. */
  readonly rooms: boolean;
  /** Its passages can go over and under each other. */
  readonly weave: boolean;
  /** Its opposite edges can be joined. */
  readonly wrap: boolean;
  /** It can have several floors. */
  readonly floors: boolean;
  /** It has several floors, which stairs can join. */
  readonly stairs: boolean;
}

/** What a board must be for each ability, in words that follow "it needs". */
export const NEEDS: Record<keyof Abilities, string> = {
  diagonals: "square cells with no crossings",
  text: "plain squares",
  tiles: "square cells with no wrap or crossings",
  masks: "rows and columns",
  rim: "an outer wall",
  rooms: "square cells",
  weave: "square cells on one floor",
  wrap: "square cells on one floor",
  floors: "square cells with no wrap or crossings",
  stairs: "several floors",
};

/** What tells one kind of board from another. A weave is asked for by `weave`, and has `crossings`. */
interface BoardOptions {
  readonly shape?: ShapeName;
  readonly wrap?: string;
  readonly crossings?: string;
  readonly weave?: number;
  readonly floors?: number;
}

/** A kind of board. */
export interface BoardKind {
  /** What people call it: its shape, `"weave"`, `"wrapped"` or `"multi-floor"`. */
  readonly kind: string;
  /** Whether each cell's neighbours are just the cells that it touches. */
  readonly isPlain: boolean;
  readonly can: Abilities;
}

/** The kind of board that some options give. */
export function classifyBoard(options: BoardOptions): BoardKind {
  const { shape = "square", wrap, crossings, weave, floors = 1 } = options;
  const isSquare = shape === "square";
  const hasBridge = typeof crossings === "string" && /[-|]/.test(crossings);
  const isWoven = isSquare && (!!weave || hasBridge);
  const isWrapped = isSquare && !!wrap;
  const isStacked = isSquare && floors > 1;
  const isPlain = !isWoven && !isWrapped && !isStacked;
  return {
    kind: isStacked ? "multi-floor" : isWoven ? "weave" : isWrapped ? "wrapped" : shape,
    isPlain,
    can: Object.freeze({
      diagonals: isSquare && !isWoven,
      text: isSquare && isPlain,
      tiles: isSquare && !isWoven && !isWrapped,
      masks: !isRound(shape),
      rim: !(isWrapped && wrap === "both"),
      rooms: isSquare,
      weave: isSquare && !isStacked,
      wrap: isSquare && !isStacked,
      floors: isSquare && !isWoven && !isWrapped,
      stairs: isStacked,
    }),
  };
}

/** Whether a shape's rows are rings. */
export function isRound(shape: ShapeName | undefined): boolean {
  return shape === "polar";
}
