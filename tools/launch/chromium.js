import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, prepare } from "./project.js";

const PROGRAMS = [
  // First, since it has no interface of its own to draw and so runs the tests sooner.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

function usualPlaces() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...PROGRAMS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsFolders.flatMap((folder) =>
      folder ? [join(folder, "Google", "Chrome", "Application", "chrome.exe")] : [],
    ),
  ];
}

/** @returns {Promise<string | undefined>} */
export async function findChromium() {
  const found = usualPlaces().find((path) => existsSync(path));
  if (found) return found;
  // Imported late, since the packages may have been installed only a moment ago.
  const { chromium } = await import("playwright-core");
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !existsSync("/usr/bin/apt-get")) return false;
  /** @param {string} name */
  const install = (name) =>
    prepare("apt-get", ["install", "--yes", "--no-install-recommends", name]);
  return prepare("apt-get", ["update"]) && ["chromium-headless-shell", "chromium"].some(install);
}

function installWithPlaywright() {
  return prepare(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium"]);
}

/** @returns {Promise<string>} the path of a browser, installed just now if need be */
export async function provideChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROMIUM_PATH: no file at ${chosen}.`);

  const present = await findChromium();
  if (present) return present;

  console.error("The browser tests need Chromium or Chrome. Installing Chromium…");
  for (const install of [installWithApt, installWithPlaywright]) {
    const installed = install() && (await findChromium());
    if (installed) return installed;
  }
  return fail(
    "Chromium could not be installed. Install Chromium or Chrome yourself (on Debian: " +
      "`sudo apt-get install chromium`), or set CHROMIUM_PATH to the browser's program.",
  );
}
