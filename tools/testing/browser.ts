import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** Starts the Chromium that `CHROMIUM` names, or else the first on the path. */
export function launchBrowser(): Promise<Browser> {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const executablePath = Deno.env.get("CHROMIUM") ??
    ["chromium", "chromium-browser", "google-chrome"]
      .flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) {
    throw new Error("Cannot find Chromium: install it, or set CHROMIUM to its path");
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
