// Tiled's files, in XML or JSON, as the fields of the JSON form:
// https://doc.mapeditor.org/en/stable/reference/json-map-format/

import { ClewError, InvalidMazeError, LimitError } from "@clew/maze-core";
import { asList, asText, type Fields } from "../fields.ts";
import type { Properties } from "../game_map.ts";
import { type FileKind, type LinkedFiles, MissingFile, wrongKind } from "../linked_files.ts";

/** The error for a map that breaks the format. */
export function damaged(fault: string): InvalidMazeError {
  return new InvalidMazeError(`the Tiled map is damaged: ${fault}`);
}

/** Tiled 1.9 alone calls the type of a tile or an object its class. */
export function classOf(fields: Fields): string {
  return asText(fields.type || fields.class);
}

/** Before Tiled 1.2, properties were an object and not a list. */
export function readProperties({ properties }: Fields): Properties {
  return Array.isArray(properties)
    ? Object.fromEntries(asList(properties).map(({ name, value }) => [asText(name), value]))
    : { ...typeof properties === "object" && properties };
}

/** Loads a tileset or a template. */
export async function loadDocument(
  kind: FileKind,
  path: string,
  files: LinkedFiles,
): Promise<Fields | MissingFile> {
  const file = await files.read(kind, path);
  if (file instanceof MissingFile) return file;
  let fields: Fields;
  try {
    fields = typeof file !== "string"
      ? file
      : /^\s*</.test(file)
      ? await parseXmlDocument(file)
      : Object(JSON.parse(file));
  } catch (error) {
    const isDamage = error instanceof SyntaxError || error instanceof ClewError;
    throw isDamage && !(error instanceof LimitError) ? wrongKind(kind, path) : error;
  }
  // Old JSON tilesets do not say what they are.
  const type = fields.type ?? ("tilewidth" in fields && !("layers" in fields) && "tileset");
  if (type !== kind) throw wrongKind(kind, path);
  return fields;
}

/** Parses a map, a tileset or a template in XML. The parser is loaded when it is first needed. */
export async function parseXmlDocument(text: string): Promise<Fields> {
  const { parseTmx } = await import("./tmx.ts");
  try {
    return parseTmx(text);
  } catch (error) {
    if (error instanceof LimitError) throw error;
    const isOfData = error instanceof SyntaxError;
    throw damaged(
      isOfData
        ? "a layer is not a list of numbers separated by commas"
        : (error as Error).message.split("\n")[0]!,
    );
  }
}
