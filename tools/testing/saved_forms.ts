import { Buffer } from "node:buffer";

/** A text in the forms that editors and people save it in, by name. */
export function savedForms(text: string): Record<string, string | Uint8Array> {
  const utf16 = (content: string): Buffer => Buffer.from(content, "utf16le");
  return {
    "CR LF": text.replaceAll("\n", "\r\n"),
    "CR": text.replaceAll("\n", "\r"),
    "CR CR LF": text.replaceAll("\n", "\r\r\n"),
    "no final newline": text.replace(/\n$/, ""),
    "blank lines around": `\n\r\n${text}\n\n`,
    "trailing space": text.replaceAll("\n", " \t\n"),
    "indent": text.replace(/^(?=.)/gm, "    "),
    "BOM in a string": `\ufeff${text}`,
    "UTF-8 with a BOM": Buffer.from(`\ufeff${text}`),
    "UTF-16 LE": utf16(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    "UTF-16 BE": utf16(`\ufeff${text}`).swap16(),
  };
}

/** As `savedForms`, for maze-core, which takes only text and UTF-8. */
export function utf8Forms(text: string): Record<string, string | Uint8Array> {
  return Object.fromEntries(
    Object.entries(savedForms(text)).filter(([name]) => !name.startsWith("UTF-16")),
  );
}
