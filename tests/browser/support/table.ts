import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { startTable, type TableOptions } from "../../../tools/table/server/index.ts";
import { sharedBrowser } from "./browser.ts";
import { Tab } from "./tab.ts";

export type { Tab };
export const GENERATIONS = [13, 14] as const;

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/**
 * Starts a practice table with a fresh world, for the running test alone. The test fails on any
 * console error or warning, page error or failed request that it has not taken as expected.
 */
export async function openTable(options: Partial<TableOptions> = {}) {
  const system = process.env.SYSTEM_DIR ?? DIST;
  const [server, browser] = await Promise.all([
    startTable({ system, ...options }),
    sharedBrowser(),
  ]);
  const pages: Page[] = [];
  const problems: string[] = [];

  async function close(): Promise<void> {
    await Promise.all(pages.map((page) => page.close()));
    await server.close();
  }

  onTestFinished(async () => {
    const found = [...problems];
    await close();
    if (found.length) throw new Error(`The browser reported problems:\n${found.join("\n")}`);
  });

  async function join(
    user = "gm",
    { delay = 0, theme = "dark", canvas = true } = {},
  ): Promise<Tab> {
    // Each tab gets a window of its own, since Chromium slows down a tab that is behind another.
    const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
    page.setDefaultTimeout(10_000);
    pages.push(page);
    watch(page, (problem) => problems.push(`[${user}] ${problem}`));
    const untilReady = () => page.locator("body[data-ready]").waitFor();
    const query = `user=${user}&delay=${delay}&theme=${theme}&canvas=${canvas ? "on" : "off"}`;
    await page.goto(`${server.url}?${query}`);
    await untilReady();
    return new Tab(page, untilReady);
  }

  /** Gives the problems so far and forgets them, for a test that causes one on purpose. */
  const takeProblems = (): string[] => problems.splice(0);

  return { url: server.url, join, takeProblems, close };
}

function watch(page: Page, report: (problem: string) => void): void {
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) report(message.text());
  });
  page.on("pageerror", (error) => report(error.stack ?? error.message));
  page.on("response", (response) => {
    if (response.status() >= 400) report(`${response.status()} for ${response.url()}`);
  });
  page.on("requestfailed", (request) => {
    // The browser itself gives up on requests when a tab reloads or an image is removed.
    const reason = request.failure()?.errorText;
    if (reason !== "net::ERR_ABORTED") report(`${reason} for ${request.url()}`);
  });
}
