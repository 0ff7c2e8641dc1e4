/** The red, green and blue of a colour that is spelt `#rrggbb`. */
export function levelsOf(color: string): number[] {
  const value = parseInt(color.slice(1), 16);
  return [16, 8, 0].map((shift) => value >> shift & 255);
}

/** A colour with a fraction of another mixed in. All three are `#rrggbb`. */
export function mixed(color: string, other: string, share: number): string {
  const added = levelsOf(other);
  const levels = levelsOf(color).map((level, index) => level + share * (added[index]! - level));
  return `#${levels.map((level) => Math.floor(level).toString(16).padStart(2, "0")).join("")}`;
}
