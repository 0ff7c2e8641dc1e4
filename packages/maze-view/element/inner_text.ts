import { indentOf } from "../words.ts";

/**
 * The text between two tags, without the indentation of its page, which would be read as floor. A
 * row on the opening tag's own line has none of that indentation.
 */
export function dedented(text: string): string {
  const [first = "", ...rest] = text.split(/\r?\n/);
  const rows = rest.filter((line) => line.trim() !== "");
  const indent = rows.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  const width = rows.reduce((most, row) => Math.max(most, row.trimEnd().length - indent), 0);
  // Spaces after the tag are the row's own, but for those that would make it longer than the others.
  const excess = indentOf(first) >= indent ? indent : first.trimEnd().length - width;
  const start = Math.max(0, Math.min(indentOf(first), excess));
  return [first.slice(start), ...rest.map((line) => line.slice(indent))].join("\n");
}

/** Marks where an element ends a line. The page's own line break may follow, and is the same one. */
const BREAK = "\u2028";

function flatten(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return node.textContent!;
  const text = Array.from(node.childNodes, flatten).join("");
  if (node.nodeName === "BR") return BREAK;
  return /^(DIV|P)$/.test(node.nodeName) && !text.endsWith(BREAK) ? text + BREAK : text;
}

/** The text within an element, with a new line for each `<br>`, `<div>` and `<p>`. */
export function readInnerText(element: Element): string {
  return flatten(element).replace(/\u2028(?:[ \t]*\r?\n)?/g, "\n").replaceAll("\u00a0", " ");
}
