import type { Carver } from "../carver.ts";

/**
 * A wall on one side of a line of square cells, with one door. Each piece of it is a step, but they
 * are counted together, so the loop does nothing but close sides. Set the fields, then call `build`.
 */
export class StraightWall {
  declare private readonly run: Carver;
  /** The first cell of the line. */
  first = 0;
  /** How far each cell is from the one before, in cell numbers. */
  stride = 0;
  /** How many cells the line has. */
  length = 0;
  /** The side of them that the wall is on. */
  side = 0;
  /** Which of them, from 0, has the door. */
  door = 0;
  #built = 0;

  constructor(run: Carver) {
    this.run = run;
  }

  /** Puts up as much as the run allows. If it returns true, yield and call it again. */
  build(): boolean {
    const { run, run: { cells, shape }, first, stride, side, door } = this;
    const start = this.#built;
    const end = Math.min(this.length - 1, start + run.budget);
    const beyond = shape.across(first, side) - first;
    const kept = ~(1 << side);
    const keptBeyond = ~(1 << shape.backSide(first, side));
    let cell = first;
    for (let piece = start; piece < end; piece++) {
      cell = first + Math.imul(piece + +(piece >= door), stride) | 0;
      cells[cell]! &= kept;
      cells[cell + beyond]! &= keptBeyond;
    }
    const pauses = run.passageSteps(end - start, "wall", cell, cell + beyond);
    this.#built = pauses ? end : 0;
    return pauses;
  }
}
