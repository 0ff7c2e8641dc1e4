import { NONE } from "../board/sides.ts";
import { TextPicture } from "./text.ts";

const ROUTE = 42; // *

/** A maze as characters that can be written on before it is printed. */
export class MarkedText extends TextPicture {
  /** Writes a character on a cell and, if it has a tile of its own, on the passage from another. */
  mark(cell: number, from: number, code: number): void {
    const index = this.indexOf(cell);
    this.codes[index] = code;
    if (from !== NONE && this.thin) this.codes[index + this.indexOf(from) >> 1] = code;
  }

  drawRoute(route: ArrayLike<number>): void {
    for (let index = 0; index < route.length; index++) {
      this.mark(route[index]!, route[index - 1] ?? NONE, ROUTE);
    }
  }
}
