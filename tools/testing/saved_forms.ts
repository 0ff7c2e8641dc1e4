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
    "UTF-16 without a BOM": utf16(text),
  };
}
