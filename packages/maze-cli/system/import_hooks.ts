// Under Node, makes a user's algorithm load wherever it is: its imports of Clew lead to the copy that
// is running, and it is an ES module even if its package.json says "type": "commonjs".

import { register } from "node:module";
import * as core from "@clew/maze-core";
import * as formats from "@clew/maze-formats";
import * as gen from "@clew/maze-gen";
import * as solve from "@clew/maze-solve";
import * as paths from "@clew/maze-solve/paths";

const LIBRARIES = { core, formats, gen, solve, "solve/paths": paths };
const KEY = "clew.libraries";

function toDataUrl(source: string): string {
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

/** Node runs the hooks on a thread of their own, so they are given as text. */
const HOOKS = `
let urls, entry;
const isUsers = (url) => url?.startsWith(new URL(".", entry).href) && !url.includes("/node_modules/");
export const initialize = (data) => ({ urls, entry } = data);
export async function resolve(specifier, context, next) {
  const url = urls[specifier];
  if (typeof url === "string" && isUsers(context.parentURL)) return { url, shortCircuit: true };
  const found = await next(specifier, context);
  const [, language] = isUsers(found.url) && /\\.([jt]s)$/.exec(found.url) || [];
  if (!language || language === "ts" && !process.features.typescript) return found;
  return { ...found, format: language === "js" ? "module" : "module-typescript" };
}`;

/** Installs the hooks, for the file at an address and those in its folder. */
export function registerHooks(entry: string): void {
  Reflect.set(globalThis, Symbol.for(KEY), LIBRARIES);
  const urls = Object.entries(LIBRARIES).flatMap(([name, library]) => {
    const url = toDataUrl(
      `export const { ${Object.keys(library)} } = globalThis[Symbol.for("${KEY}")]["${name}"];`,
    );
    return [[`@clew/maze-${name}`, url], [`clew/${name}`, url]];
  });
  register(toDataUrl(HOOKS), { data: { urls: Object.fromEntries(urls), entry } });
}
