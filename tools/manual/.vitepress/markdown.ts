// What the site makes of the Markdown, beyond what a repository's viewer does.

import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { imageMeta } from "image-meta";
import type { MarkdownRenderer } from "vitepress";
import { ROOT } from "../../root.ts";

/** The pictures in a table of algorithms. */
const ALGORITHM = /^(?:\.\/)?pictures\/(?:solver_(?<solver>\w+)\.png|(?<generator>\w+)\.svg)$/;

/** Puts a live `<clew-maze>` in place of the picture of each algorithm, and labels its row's cells. */
export function showLive(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push("live", ({ tokens, Token }) => {
    let [heads, column]: [string[], number] = [[], 0];
    tokens.forEach((token, at) => {
      if (token.type === "thead_open") heads = [];
      if (token.type === "th_open") heads.push(tokens[at + 1]!.content);
      if (token.type === "tr_open") column = 0;
      if (token.type !== "td_open" || heads[1] !== "Picture") return;
      token.attrSet("data-label", heads[column++]!);
      const { children } = tokens[at + 1]!;
      const { solver, generator } = ALGORITHM.exec(children![0]?.attrGet("src") ?? "")?.groups ??
        {};
      if (!solver && !generator) return;
      const run = solver
        ? `src="../loops.json" solver="${solver}"`
        : `generator="${generator}" width="12" height="9" seed="3"`;
      const content = `<clew-maze ${run} controls></clew-maze>`;
      children![0] = Object.assign(new Token("html_inline", "", 0), { content });
    });
  });
}

/** Makes a link to a file of the repository that is no page lead to a copy as text, and notes its path. */
export function linkFiles(markdown: MarkdownRenderer, linked: Set<string>): void {
  const fallback = markdown.renderer.rules.link_open!;
  markdown.renderer.rules.link_open = (tokens, at, options, page, renderer) => {
    const href = tokens[at]!.attrGet("href")!;
    if (/^(\w+:|#)|\.md(#|$)/.test(href)) return fallback(tokens, at, options, page, renderer);
    linked.add(posix.join(posix.dirname(page.relativePath), href));
    return `<a href="${href}.txt" target="_self">`;
  };
}

/** Gives each picture its size, so that the page does not move when the picture loads. */
export function sizePictures(markdown: MarkdownRenderer): void {
  const fallback = markdown.renderer.rules.image!;
  markdown.renderer.rules.image = (tokens, at, options, page, renderer) => {
    const path = join(ROOT, posix.dirname(page.relativePath), tokens[at]!.attrGet("src")!);
    const { width, height } = imageMeta(readFileSync(path));
    tokens[at]!.attrSet("width", `${width}`);
    tokens[at]!.attrSet("height", `${height}`);
    return fallback(tokens, at, options, page, renderer);
  };
}
