// From a picture to a maze, or else to advice that is known to work for that picture.

import { InvalidMazeError } from "@clew/maze-core";
import { oneOf, refuse, wholeNumber } from "@clew/maze-core/internal";
import { AmbiguousMazeError, doubt, type Interpretation, type Reading } from "../ambiguity.ts";
import type { Draft } from "../draft.ts";
import { findBorderGaps, shareOfRim } from "../rim.ts";
import { decodePicture } from "./decode.ts";
import { readExactly } from "./exact.ts";
import type { Guess } from "./lattice.ts";
import { DARK, LIGHT, measureTones, pixelsOf } from "./pixels.ts";
import { bestGuess, described, hasUnexplainedGrey, Scan } from "./scan.ts";

/** A search for the number of columns looks at no more pixels than this, over all its tries. */
const MAX_SEARCHED_PIXELS = 2e7;

const colorOf = ({ wall }: Scan): string => wall === DARK ? "black" : "white";

/** Whether tiles have a white border. A margin that is one tile wide may be such a border too. */
function hasWhiteBorder({ draft: { layout }, sheet }: Guess, { whole, blur }: Scan): boolean {
  if (layout.walls === "thin") return false;
  const tile = sheet.width / layout.shape.width;
  return Math.abs(whole.width - sheet.width - 2 * tile) <= 3 * blur &&
      findBorderGaps(layout).length > 2 ||
    shareOfRim(sheet, (pixel) => sheet.kinds[pixel] === LIGHT) > 0.5;
}

/** The fewest columns with which a picture is read with no doubt, if a short search finds any. */
function findColumns({ bitmap, wall, grey, trimmed }: Scan): number | undefined {
  const most = Math.min(trimmed.width / 4, MAX_SEARCHED_PIXELS / (bitmap.width * bitmap.height));
  for (let columns = 2; columns <= most; columns++) {
    const { guess } = bestGuess(new Scan(bitmap, wall, columns, grey));
    if (guess && !guess.doubt) return columns;
  }
}

/**
 * The options that read a picture with no doubt. A map that is read pixel by pixel has no gaps to
 * find its ends by, so that reading is offered only to a caller who has given the ends.
 */
function findReadings(
  scan: Scan,
  guess: Guess | undefined,
  { from, to }: Reading,
): Interpretation[] {
  if (guess && !guess.lattice && from !== undefined && to !== undefined) {
    const [wall, width] = [colorOf(scan), guess.draft.layout.shape.width];
    const meaning = `it is ${described(guess.draft)} with ${wall} walls`;
    if (!hasUnexplainedGrey(scan)) {
      return [{ meaning, options: scan.grey ? { width } : { width, wall } }];
    }
    return [
      { meaning: `${meaning}, and grey is floor`, options: { width, wall, floor: "grey" } },
      { meaning: `${meaning}, and grey is a wall too`, options: { width, wall: `${wall},grey` } },
    ];
  }
  // A finer grid would explain any stray stroke, by taking it for a wall.
  const width = scan.columns === undefined && !guess?.lattice ? findColumns(scan) : undefined;
  return width ? [{ meaning: `it has ${width} columns`, options: { width } }] : [];
}

/** Says why no reader explains a picture. */
function createRefusal(
  scan: Scan,
  failure: string | undefined,
  reading: Reading,
): InvalidMazeError {
  const { bitmap, trimmed, wall, columns } = scan;
  const isShaded = !failure && scan.shareOfGrey() + measureTones(bitmap).coloured > 0.25;
  if (!trimmed.kinds.includes(wall) && (!isShaded || scan.blur === 0)) {
    return new InvalidMazeError(`the picture has no ${colorOf(scan)} walls`);
  }
  const fault = isShaded
    ? "the picture is full of shades and colours, as a photo is, with no clear walls on a regular grid"
    : "the picture's walls lie on no regular grid";
  const text = `${fault}${columns === undefined ? "" : ` of ${columns} columns`}${
    failure ? `: ${failure}` : ""
  }`;
  const readings = isShaded ? [] : findReadings(scan, undefined, reading);
  return readings.length > 0 ? new AmbiguousMazeError(text, readings) : new InvalidMazeError(text);
}

/** Refuses a picture whose walls could be white or black. It offers only a colour that can be read. */
function createColorRefusal(scans: Scan[], reading: Reading): InvalidMazeError {
  const readings = scans.flatMap((scan) => {
    const [{ guess }, wall] = [bestGuess(scan), colorOf(scan)];
    if (guess && !guess.doubt) return [{ meaning: `its walls are ${wall}`, options: { wall } }];
    return guess && !guess.lattice
      ? findReadings(scan, guess, reading).map((each) => ({
        ...each,
        options: { ...each.options, wall: each.options.wall ?? wall },
      }))
      : [];
  });
  return readings.length > 0
    ? new AmbiguousMazeError(
      "the picture's border is mostly white, so its walls could be white or black",
      readings,
    )
    : new InvalidMazeError(
      "the picture has no regular grid of cells with a wall round it; Clew does not read round or hand-drawn mazes. To read a map pixel by pixel, see Pictures in the manual",
    );
}

/** Reads a picture: as thin walls if it has those, and otherwise as tiles. */
export async function readPicture(bytes: Uint8Array, reading: Reading): Promise<Draft> {
  // PowerShell turns a comma into a space.
  const typed = `${reading.wall ?? "black"}`.replace(/[\s,]+gr[ae]y$/, ",grey");
  const color = oneOf("wall", typed, ["black", "white", "black,grey", "white,grey"]);
  const isGreyWall = color.endsWith("grey");
  if (reading.floor !== undefined && (isGreyWall || !/^gr[ae]y$/.test(`${reading.floor}`))) {
    refuse("floor", reading.floor, "grey for a picture, and grey cannot also be a wall");
  }
  const grey = isGreyWall ? "wall" : reading.floor === undefined ? undefined : "floor";
  const columns = reading.width === undefined ? undefined : wholeNumber("width", reading.width, 1);
  const wall = color.startsWith("black") ? DARK : LIGHT;
  const bitmap = await decodePicture(bytes);
  if (bitmap.isFromClew) return readExactly(pixelsOf(bitmap, wall, 0.5), wall);

  const scan = new Scan(bitmap, wall, columns, grey);
  const { guess, failure } = bestGuess(scan);
  if (reading.wall === undefined && scan.trimmed.kinds.includes(DARK)) {
    const inverse = (): Scan => new Scan(bitmap, LIGHT, columns, grey);
    const mayBeWhite = guess ? hasWhiteBorder(guess, scan) : !failure && bestGuess(inverse()).guess;
    if (mayBeWhite) throw createColorRefusal([scan, inverse()], reading);
  }
  if (!guess) throw createRefusal(scan, failure, reading);
  if (guess.doubt) {
    const text = `the picture could be ${described(guess.draft)}, ${guess.doubt}`;
    doubt(reading, text, findReadings(scan, guess, reading));
  }
  return guess.draft;
}
