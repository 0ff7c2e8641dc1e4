// The text of a book's plan, as keys and values that know their lines.

import { LimitError, OptionError } from "@clew/maze-core";
import { show } from "@clew/maze-core/internal";
import { decodeText } from "@clew/maze-formats/internal";
import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";

const MAX_BYTES = 1 << 20;

/** One `key: value` of a plan. */
export interface Entry {
  readonly key: string;
  readonly text: string;
  readonly line: number;
}

/** The top of a plan, or one of its sections. */
export interface Block {
  readonly entries: readonly Entry[];
  readonly line: number;
}

export interface PlanFile {
  readonly top: Block;
  readonly sections?: readonly Block[];
}

export function parsePlan(bytes: Uint8Array, file: string): PlanFile {
  if (bytes.length > MAX_BYTES) {
    throw new LimitError(`Cannot read a plan of ${bytes.length} bytes: the limit is ${MAX_BYTES}`);
  }
  const source = decodeText(bytes).replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  // In this schema every scalar is text, as a flag is: `seed: 007` keeps its zeros.
  const document = parseDocument(source, { schema: "failsafe", prettyErrors: false, lineCounter });
  const lineOf = (node: unknown): number =>
    lineCounter.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  const resolved = (node: unknown): unknown => isAlias(node) ? node.resolve(document) : node;

  function fail(line: number, fault: string): never {
    const [field] = /\{\w+\}/.exec(source.split("\n")[line - 1] ?? "") ?? [];
    const hint = field ? `; a text with ${field} in it needs quotes round it` : "";
    throw new OptionError(`${file === "-" ? "The plan" : file}, line ${line}: ${fault}${hint}`);
  }

  function textOf(key: string, given: unknown, line: number): string {
    const value = resolved(given);
    if (!isScalar(value)) {
      return fail(
        line,
        value
          ? `${key} takes one value, as its flag does`
          : `${show(key)} has no value; put quotes round text that contains a comma`,
      );
    }
    if (value.type === "PLAIN" && /^[\d{]/.test(value.comment ?? "")) {
      fail(line, "YAML treats everything after # as a comment; put quotes round the text");
    }
    return `${value.value ?? ""}`;
  }

  function blockOf(node: unknown, wanted: string, except?: string): Block {
    const map = resolved(node);
    if (!isMap(map)) fail(lineOf(node), wanted);
    const pairs = map.items.map(({ key, value }) => ({ key: `${key}`, value, line: lineOf(key) }));
    const entries = pairs.filter(({ key }) => key !== except || !isSeq(map.get(key)))
      .map(({ key, value, line }) => ({
        key,
        // A list under another key is a mistyped key, which the caller will name.
        text: except && isSeq(value) && isMap(value.items[0]) ? "" : textOf(key, value, line),
        line,
      }));
    return { entries, line: lineOf(node) };
  }

  for (const { pos, message, code } of [...document.errors, ...document.warnings]) {
    const hint = /IMPLICIT_KEY/.test(code)
      ? "; check the indentation, and put quotes round text that contains a colon"
      : "";
    const fault = code === "MULTIPLE_DOCS" ? "a second plan starts here" : message + hint;
    fail(lineCounter.linePos(pos[0]).line, fault);
  }
  const top = blockOf(
    document.contents,
    "a plan must consist of keys and values, such as title: Mazes",
    "sections",
  );
  const list = document.get("sections");
  const sections = isSeq(list)
    ? list.items.map((item) =>
      blockOf(item, "a section must consist of keys and values, such as - count: 12")
    )
    : undefined;
  return { top, sections };
}
