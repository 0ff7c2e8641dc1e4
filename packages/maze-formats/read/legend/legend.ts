import { refuse, show } from "@clew/maze-core/internal";
import type { Interpretation, Reading } from "../ambiguity.ts";
import type { SymbolGrid } from "../grids/symbol_grid.ts";
import type { Symbols } from "../options.ts";
import { shareOfRim } from "../rim.ts";
import {
  type Census,
  FLOOR,
  isMatrix,
  type Meaning,
  NAMED_ENTRANCE,
  NAMED_EXIT,
  WALL,
} from "./symbols.ts";

const MEANING_OF_OPTION = { wall: WALL, floor: FLOOR, entrance: NAMED_ENTRANCE, exit: NAMED_EXIT };

/** The symbols of a grid that an option names. The value is a list, words, or single characters. */
function parseSymbols(given: Symbols, census: Census): string[] {
  const text = `${given}`.replaceAll("\ufe0f", "");
  const words = Array.isArray(given) ? given.map(String) : [text, ...text.split(/[\s,]+/)];
  const isWords = Array.isArray(given) || words.some((word) => word.length > 1 && census.has(word));
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return (isWords ? words : characters).filter((symbol) => census.has(symbol));
}

/** Some symbols as the value of an option. */
export function joinSymbols(symbols: readonly string[]): string {
  return symbols.join(symbols.some((symbol) => /\w\w/.test(symbol)) ? "," : "");
}

/**
 * The meaning of each symbol of a grid, while that is being worked out. It starts with the meanings
 * that the options give, and rules then assign the rest.
 */
export class Legend {
  readonly meanings = new Map<string, Meaning>();

  constructor(readonly grid: SymbolGrid, readonly census: Census, readonly reading: Reading) {
    for (const [option, meaning] of Object.entries(MEANING_OF_OPTION)) {
      const given = reading[option as keyof typeof MEANING_OF_OPTION];
      if (given === undefined) continue;
      const symbols = parseSymbols(given, census);
      // A matrix with no walls at all may still say which digit would be one.
      const isAbsentDigit = meaning === WALL && /^[01]$/.test(`${given}`) && isMatrix(census);
      if (symbols.length === 0 && !isAbsentDigit) {
        const present = [...census.keys()].slice(0, 12).map(show).join(" ");
        refuse(option, given, `a symbol of this grid, which has ${present}`);
      }
      if (symbols.some((symbol) => this.meanings.has(symbol))) {
        refuse(option, given, "a symbol that no other option names");
      }
      this.assign(meaning, symbols);
    }
  }

  /** The symbols that have no meaning yet, and that pass a test. */
  unassigned(test: (symbol: string, count: number) => boolean = () => true): string[] {
    return [...this.census].filter(([symbol, count]) =>
      !this.meanings.has(symbol) && test(symbol, count)
    )
      .map(([symbol]) => symbol);
  }

  assign(meaning: Meaning, symbols: readonly string[]): void {
    for (const symbol of symbols) this.meanings.set(symbol, meaning);
  }

  /** The symbols that have a meaning. */
  symbolsFor(meaning: Meaning): string[] {
    return [...this.meanings.keys()].filter((symbol) => this.meanings.get(symbol) === meaning);
  }

  /** The fraction of the border that a symbol has. */
  shareOfBorder(symbol: string): number {
    return shareOfRim(this.grid, (cell) => this.grid.symbolAt(cell) === symbol);
  }

  /** The two readings of a symbol that could be floor, or one more wall. */
  floorOrWall(symbol: string, walls = this.symbolsFor(WALL)): Interpretation[] {
    const floor = joinSymbols([...parseSymbols(this.reading.floor ?? "", this.census), symbol]);
    return [
      {
        meaning: `${show(symbol)} is floor`,
        options: { ...walls[0] && { wall: joinSymbols(walls) }, floor },
      },
      { meaning: `${show(symbol)} is a wall`, options: { wall: joinSymbols([...walls, symbol]) } },
    ];
  }
}
