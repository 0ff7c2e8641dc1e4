// Messages name options, and each front end has its own names for them: `cellSize` is `--cell-size`
// at a shell and a label on a page. So a message keeps its options apart from its text.

/**
 * What a front end calls each option that it offers. Given a value as well, it may return the two
 * together as its user would type them, such as `--wall 0`.
 *
 * @internal
 */
export type Naming = (option: string, value?: unknown) => string | undefined;

/**
 * A message whose options can be called by other names.
 *
 * @internal
 */
export interface Wording {
  /**
   * The message, with each option as `nameOf` calls it. Where `nameOf` has no name for an option,
   * advice to give that option is left out.
   */
  worded(nameOf?: Naming): string;
}

/** A message or a part of one. As a string, it is in the library's own words. */
export class Phrase implements Wording {
  constructor(readonly worded: (nameOf?: Naming) => string) {}

  toString(): string {
    return this.worded();
  }
}

/** Any value as text, with its options named if it is a `Wording`, as Clew's errors are. */
export function worded(part: unknown, nameOf?: Naming): string {
  return (part as Partial<Wording> | undefined)?.worded?.(nameOf) ?? `${part}`;
}

/** A template whose values may be phrases: phrase`it has no exit; give ${theOption("to")}`. */
export function phrase(texts: TemplateStringsArray, ...parts: unknown[]): Phrase {
  return new Phrase((nameOf) =>
    texts.reduce((whole, text, index) => whole + worded(parts[index - 1], nameOf) + text)
  );
}

/** An option's bare name, as in `Cannot use width 0`. */
export function named(option: string): Phrase {
  return new Phrase((nameOf) => nameOf?.(option) ?? option);
}

/** `the "wall" option`, or `the "from" and "to" options`. */
export function theOption(...options: string[]): Phrase {
  return new Phrase((nameOf) => {
    const names = options.map((option) => nameOf?.(option));
    if (names.every(Boolean)) return names.join(" and ");
    return `the "${options.join('" and "')}" option${options.length > 1 ? "s" : ""}`;
  });
}

/** Advice about an option, which a front end that does not offer the option leaves out. */
export function advice(option: string, text: Wording): Phrase {
  return new Phrase((nameOf) => nameOf && !nameOf(option) ? "" : text.worded(nameOf));
}
