import { OptionError } from "@clew/maze-core";
import { checkObject, listed, refuse, show } from "@clew/maze-core/internal";
import { formatHex, modeHsl, modeRgb, parse, type Rgb, useMode } from "culori/fn";

/** The colours of a picture, each a CSS colour. */
export interface Colors {
  /** The background. `"none"` makes it transparent, which suits a plotter. */
  background?: string;
  /** The walls. */
  wall?: string;
  /** The route. */
  route?: string;
  /** The marker at the entrance. */
  entrance?: string;
  /** The marker at the exit. */
  exit?: string;
}

const COLORS = {
  background: "#ffffff",
  wall: "#1f2430",
  route: "#d55e00",
  entrance: "#00795a",
  exit: "#a63c7b",
};
/** From near to far. They darken steadily, so that the order shows without colour too. */
const HEAT_STOPS = [[255, 250, 205], [160, 220, 175], [80, 175, 205], [110, 110, 205]];

/** The levels of a CSS colour, or `undefined` if it is none. */
export function parseColor(color: string): Rgb | undefined {
  useMode(modeHsl);
  const toRgb = useMode(modeRgb);
  return toRgb(parse(color.toLowerCase()));
}

/** A colour as `#rrggbb`. One that is partly clear is mixed with white paper. */
export function toSolidColor(color: string): string {
  const { r, g, b, alpha = 1 } = parseColor(color) ??
    refuse("colour", color, "a colour that prints");
  const mixed = (level: number): number => 1 - alpha * (1 - level);
  return formatHex({ mode: "rgb", r: mixed(r), g: mixed(g), b: mixed(b) });
}

function refuseColors(what: string, given: unknown, wanted: string): never {
  const message = `Cannot use ${what} ${show(given)}: it must be ${wanted}`;
  throw new OptionError(message, { option: "colors", given, wanted });
}

/** The usual colours, with those that are given in their place. */
export function resolveColors(given: Colors = {}, defaults: Colors = {}): Required<Colors> {
  checkObject("colors", given);
  const colors = { ...COLORS, ...defaults };
  for (const [name, color] of Object.entries(given)) {
    if (!Object.hasOwn(COLORS, name)) {
      refuseColors("colors with the name", name, listed(Object.keys(COLORS), "or"));
    }
    if (color === undefined) continue;
    // The library takes hex digits with no #, which CSS does not.
    const isColor = typeof color === "string" && !/^[\da-f]+$/i.test(color) &&
      (/^(none|currentcolor)$/i.test(color) || parseColor(color));
    if (!isColor) refuseColors(`${name} colour`, color, "a CSS colour such as navy or #1a2b3c");
    colors[name as keyof Colors] = color;
  }
  return colors;
}

/** The shade of a heat map that is a fraction of the way from near to far. */
export function heatColor(share: number): string {
  const place = share * (HEAT_STOPS.length - 1);
  const stop = Math.min(Math.floor(place), HEAT_STOPS.length - 2);
  const [r, g, b] = HEAT_STOPS[stop]!.map((near, i) =>
    (near + (place - stop) * (HEAT_STOPS[stop + 1]![i]! - near)) / 255
  ) as [number, number, number];
  return formatHex({ mode: "rgb", r, g, b });
}

/** A fifth of the way from the background to the colour of the walls, if both are colours that mix. */
export function mixShade({ background, wall }: Required<Colors>): string | undefined {
  const [paper, ink] = [parseColor(background), parseColor(wall)];
  if (!paper || !ink) return undefined;
  const mixed = (level: "r" | "g" | "b"): number => paper[level] + (ink[level] - paper[level]) / 5;
  return formatHex({ mode: "rgb", r: mixed("r"), g: mixed("g"), b: mixed("b") });
}
