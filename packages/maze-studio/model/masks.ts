// What can give a maze its outline.

/** The one side that a person has given a board whose other side follows from its outline. */
export type Extent = { readonly width: number } | { readonly height: number };

/** A mask as it was chosen. A word and a picture have their own size, and leave the board's alone. */
export type MaskChoice =
  | { readonly kind: "ready"; readonly name: string }
  | { readonly kind: "typed"; readonly text: string }
  | { readonly kind: "word"; readonly word: string; readonly size?: Extent }
  /** `outline` is a mask that is finer than a board. */
  | { readonly kind: "picture"; readonly outline: string; readonly size?: Extent };

/** Whether a mask decides the size of its board. */
export function hasOwnSize(
  mask: MaskChoice | undefined,
): mask is Extract<MaskChoice, { kind: "word" | "picture" }> {
  return mask?.kind === "word" || mask?.kind === "picture";
}

function drawn(isOpen: (x: number, y: number) => boolean): string {
  const places = Array.from({ length: 60 }, (_, index) => (index + 0.5) / 30 - 1);
  return places.map((y) => places.map((x) => isOpen(x, -y) ? "." : "#").join("")).join("\n");
}

/** Ready-made masks, drawn from -1 to 1 each way. */
export const MASKS: Record<string, string> = {
  heart: drawn((x, y) =>
    Math.hypot(Math.abs(x) - 0.46, y - 0.42) < 0.54 ||
    y < 0.1 && Math.abs(x) < 0.94 + 0.78 * (y - 0.1)
  ),
  ring: drawn((x, y) => Math.hypot(x, y) < 1.02 && Math.hypot(x, y) > 0.38),
  "letter C": drawn((x, y) =>
    Math.hypot(x, y) < 1.02 && Math.hypot(x, y) > 0.4 && !(x > 0 && Math.abs(y) < 0.22)
  ),
};
