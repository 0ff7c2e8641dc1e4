/** The cells round the edge of a rectangle, clockwise from its top left. */
export function rim(width: number, height: number): number[] {
  const line = (count: number, first: number, step: number): number[] =>
    Array.from({ length: count }, (_, index) => first + index * step);
  if (width === 1 || height === 1) return line(width * height, 0, 1);
  return line(width - 1, 0, 1).concat(
    line(height - 1, width - 1, width),
    line(width - 1, width * height - 1, -1),
    line(height - 1, width * (height - 1), -width),
  );
}
