/** The place of a speed slider at which a phase takes about ten seconds. */
export const DEFAULT_PACE = 70;

/** Steps a second at a place of the slider: one at 0, and twenty times the usual speed at 100. */
export function speedAt(pace: number, normal: number): number {
  return pace <= DEFAULT_PACE
    ? normal ** (pace / DEFAULT_PACE)
    : normal * 20 ** ((pace - DEFAULT_PACE) / (100 - DEFAULT_PACE));
}
