import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, type Browser } from "playwright-core";

let browser: Promise<Browser> | undefined;

/** One Chromium for each test worker. Playwright ends it when the worker exits. */
export function sharedBrowser(): Promise<Browser> {
  return (browser ??= chromium.launch({ executablePath: findChromium() }));
}

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = folders.map((folder) => path.join(folder, "chromium"));
  return process.env.CHROMIUM_PATH || candidates.find((file) => existsSync(file));
}
