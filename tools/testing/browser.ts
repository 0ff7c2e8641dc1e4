import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, firefox } from "playwright-core";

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

/** This channel drives Mozilla's own build, through WebDriver BiDi. */
export function launchFirefox(): Promise<Browser> {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
  });
}
