import { OptionError } from "@clew/maze-core";
import { IntList, type Layout, refuse, Sfc32, SOLID } from "@clew/maze-core/internal";

/**
 * Chooses the cells from which a stair can lead up: `count` between each two floors, among the cells
 * that are open on both. A cell has a stair both up and down only where there is no other choice.
 * They are chosen before the carving because, left free, a third of all passages would be stairs.
 */
export function chooseStairways(
  floors: readonly Layout[],
  count: number | undefined,
  seed: string,
): number[] {
  const random = new Sfc32(seed, 5);
  const size = floors[0]!.cells.length;
  const stairways: number[] = [];
  /** For each cell of a floor, the last floor that a stair arrives at there. */
  const arrivals = new Uint16Array(size);
  for (let floor = 0; floor + 1 < floors.length; floor++) {
    const [lower, upper] = [floors[floor]!.cells, floors[floor + 1]!.cells];
    const [free, landings] = [new IntList(size), new IntList()];
    for (let cell = 0; cell < size; cell++) {
      if (lower[cell] === SOLID || upper[cell] === SOLID) continue;
      (floor > 0 && arrivals[cell] === floor ? landings : free).push(cell);
    }
    const places = free.size + landings.size;
    const between = `floors ${floor} and ${floor + 1}`;
    if (places === 0) {
      const message = `Cannot use the mask: ${between} share no open cell for a stair`;
      throw new OptionError(message, { option: "mask" });
    }
    const wanted = count ?? Math.round(Math.sqrt(places));
    if (wanted > places) {
      refuse(
        "stairs",
        count,
        `at most ${places}, which is the number of open cells that ${between} share`,
      );
    }
    for (let made = 0; made < wanted; made++) {
      const choices = free.size > 0 ? free : landings;
      const cell = choices.take(random.below(choices.size));
      arrivals[cell] = floor + 1;
      stairways.push(floor * size + cell);
    }
  }
  return stairways;
}
