import { chromium, type Browser } from "playwright-core";

/** Chromium heeds only the last such list, so this one repeats what matters from Playwright's. */
const UNWANTED_FEATURES = [
  // Each window would load the address bar's pop-ups, which cost more than the table itself.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "AimEnabled",
  "SpareRendererForSitePerProcess",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
];

/** A test is over before V8's optimising compilers have earned what they cost. */
const NO_OPTIMISING = "--js-flags=--max-opt=1";

/** No test looks at pixels, and with no memory for them Chromium draws few. For screenshots, set PAINT=1. */
const NO_PAINTING = process.env.PAINT ? [] : ["--force-gpu-mem-available-mb=1"];

let browser: Promise<Browser> | undefined;

/** One Chromium for each test worker. Playwright ends it when the worker exits. */
export function sharedBrowser(): Promise<Browser> {
  const args = [
    `--disable-features=${UNWANTED_FEATURES.join()}`,
    NO_OPTIMISING,
    "--disable-gpu",
    ...NO_PAINTING,
  ];
  return (browser ??= chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args }));
}
