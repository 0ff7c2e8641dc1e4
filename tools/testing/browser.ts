import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The program that a variable of the environment names, or else the first of some on the path. */
function find(variable: string, names: string[]): string {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const path = Deno.env.get(variable) ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`Cannot find ${names[0]}: install it, or set ${variable} to its path`);
  return path;
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Where Mozilla's own build of Firefox is. Playwright cannot drive that, but Puppeteer can. */
export function firefoxPath(): string {
  return find("FIREFOX", ["firefox-esr", "firefox"]);
}
