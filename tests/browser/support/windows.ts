/**
 * Browser windows that pass from one test to the next. The table loads faster in a used window,
 * since the files and the compiled code are still there.
 */
import type { Page } from "playwright-core";
import { ROUTE_PREFIX } from "../../../tools/table/common/protocol.ts";
import { sharedBrowser } from "./browser.ts";

const VIEWPORT = { width: 1600, height: 900 };

/** A page without scripts, at the table's own origin, so that the window keeps its process. */
const BLANK = `${ROUTE_PREFIX}/blank`;

let spare: { system: string; page: Page }[] = [];

/** A window with empty storage, whose cache holds the files of no other system. */
export async function borrowWindow(system: string): Promise<Page> {
  const others = spare.filter((each) => each.system !== system);
  spare = spare.filter((each) => each.system === system);
  const used = spare.pop();
  await Promise.all(others.map(({ page }) => page.close()));
  // Each tab gets a window of its own, since Chromium slows down a tab that is behind another.
  // Motion is reduced because a browser without a graphics card pays for every frame.
  return (
    used?.page ?? (await sharedBrowser()).newPage({ viewport: VIEWPORT, reducedMotion: "reduce" })
  );
}

/** Ends the window's page and clears what it left. Its table must still be running. */
export async function returnWindow(system: string, page: Page): Promise<void> {
  if (page.isClosed()) return;
  const origin = URL.parse(page.url())?.origin ?? "null";
  if (origin === "null") return page.close();
  await page.goto(origin + BLANK, { waitUntil: "commit" });
  await Promise.all([
    page.evaluate("localStorage.clear(); sessionStorage.clear()"),
    page.context().clearCookies(),
    page.setViewportSize(VIEWPORT),
    page.mouse.move(0, 0),
    page.mouse.up(),
    ...["Shift", "Control", "Alt"].map((key) => page.keyboard.up(key)),
  ]);
  // Chromium would let the old pages pile up in memory.
  await page.requestGC();
  spare.push({ system, page });
}
