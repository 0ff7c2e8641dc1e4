// Text for a person at a shell.

/** Text with its control characters spelt out, so that a file's name cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A word as a shell must be given it. Between single quotes, nothing is expanded. */
export function quoted(word: string, isPath = true): string {
  if (/^[\w./:+-]+$/.test(word)) return isPath && word.startsWith("-") ? `./${word}` : word;
  if (printable(word) !== word) return `$'${printable(word.replace(/['\\]/g, "\\$&"))}'`;
  return `'${word.replaceAll("'", `'"'"'`)}'`;
}

/** "1 move", "2 moves". */
export function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
