import { InvalidTileError } from "@clew/maze-core";
import { checkCellCount, phrase, show, type Wording } from "@clew/maze-core/internal";

/** Where a tile is in its file, and the text of its row. */
export interface Spot {
  readonly line?: number;
  readonly column?: number;
  readonly text: string;
}

/** A symbol for each tile, before it is known what any of them means. */
export class SymbolGrid {
  /** For each tile, the index of its symbol. */
  readonly codes: Uint8Array;
  readonly symbols: string[] = [];
  /** Why the gaps in its border may not be the ends that are meant, if there is a reason. */
  gapsInDoubt: string | undefined;
  /** Another grid that the file could be, and what to throw if the route would differ in it. */
  rival: { readonly grid: SymbolGrid; readonly fault: Error } | undefined;
  readonly #codeOf = new Map<string, number>();

  /** `kind` is whether a symbol is a character of a line, or a value between separators. */
  constructor(
    readonly kind: "characters" | "values",
    readonly width: number,
    readonly height: number,
    readonly locate: (cell: number) => Spot,
  ) {
    checkCellCount(width * height);
    this.codes = new Uint8Array(width * height);
  }

  set(cell: number, symbol: string): void {
    let code = this.#codeOf.get(symbol);
    if (code === undefined) {
      if (this.symbols.length === 256) {
        throw this.faultAt(
          cell,
          symbol,
          "is one symbol too many: a maze can have at most 256 different symbols",
        );
      }
      this.#codeOf.set(symbol, code = this.symbols.push(symbol) - 1);
    }
    this.codes[cell] = code;
  }

  /** How many tiles have each symbol. */
  census(): Map<string, number> {
    const counts = new Float64Array(this.symbols.length);
    for (const code of this.codes) counts[code]!++;
    return new Map(this.symbols.map((symbol, code) => [symbol, counts[code]!]));
  }

  symbolAt(cell: number): string {
    return this.symbols[this.codes[cell]!]!;
  }

  faultAt(cell: number, symbol: string, fault: string | Wording): InvalidTileError {
    const { line, column, text } = this.locate(cell);
    return new InvalidTileError(
      phrase`${show(symbol)} in ${show(text.trim())} ${fault}`,
      line,
      column,
    );
  }
}
