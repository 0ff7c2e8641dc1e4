import { refuse } from "@clew/maze-core/internal";

/** A picture from `loadPicture`, for an end of a maze, a page of a book or a cover. */
export interface EndPicture {
  /** Its width, in pixels. */
  readonly width: number;
  /** Its height. */
  readonly height: number;
  /** The pixels, row by row, as RGBA with premultiplied alpha. */
  readonly pixels: Uint8Array;
  /** The picture as a PNG file. */
  readonly png: Uint8Array;
}

/** What a PDF needs of a picture. */
export type Pixels = Omit<EndPicture, "png">;

/**
 * Pictures for the entrance and the exit. Each is placed outside the maze, beside its gap. If an
 * end has no gap, its picture is placed in its cell.
 */
export interface EndPictures {
  /** A picture at the entrance, from `loadPicture`. */
  startPicture?: EndPicture;
  /** A picture at the exit. */
  finishPicture?: EndPicture;
}

export function checkPicture(name: string, picture: EndPicture | undefined): void {
  if (picture === undefined || picture?.png instanceof Uint8Array) return;
  refuse(name, picture, "a picture from loadPicture");
}

export function checkPictures({ startPicture, finishPicture }: EndPictures): void {
  checkPicture("startPicture", startPicture);
  checkPicture("finishPicture", finishPicture);
}
