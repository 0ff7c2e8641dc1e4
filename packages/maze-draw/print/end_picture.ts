import { refuse } from "@clew/maze-core/internal";

/** A picture from `loadPicture`, for an end of a maze, a page of a book or a cover. */
export interface EndPicture {
  /** Its width, in pixels. */
  readonly width: number;
  /** Its height. */
  readonly height: number;
  /** Red, green and blue, each multiplied by the alpha that follows, row by row. */
  readonly pixels: Uint8Array;
  /** The same, as a PNG. */
  readonly png: Uint8Array;
}

/** What a PDF needs of a picture. */
export type Pixels = Omit<EndPicture, "png">;

/** The pictures at the ends of a maze. Each stands outside its gap, or in the cell of an inner end. */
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
