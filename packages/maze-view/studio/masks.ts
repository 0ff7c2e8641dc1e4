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
