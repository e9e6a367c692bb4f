import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import {
  startTable,
  type RunningTable,
  type TableOptions,
} from "../../../tools/table/server/index.ts";
import { Tab } from "./tab.ts";
import { borrowWindow, returnWindow } from "./windows.ts";

export type { Tab };
export const GENERATIONS = [13, 14] as const;

const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

let lastPort = 0;

/** Takes the last table's port if it is free, since a window's cache goes by address. */
async function startOnLastPort(options: TableOptions): Promise<RunningTable> {
  const server = await startTable({ port: lastPort, ...options }).catch((error: unknown) => {
    if (error instanceof Error && "code" in error && error.code === "EADDRINUSE") {
      return startTable(options);
    }
    throw error;
  });
  lastPort = Number(new URL(server.url).port);
  return server;
}

/**
 * Starts a practice table with a fresh world, for the running test alone. The test fails on any
 * console error or warning, page error or failed request that it has not taken as expected.
 */
export async function openTable(options: Partial<TableOptions> = {}) {
  const system = options.system ?? process.env.SYSTEM_DIR ?? DIST;
  const server = await startOnLastPort({ ...options, system, cache: true });
  const pages: Page[] = [];
  const problems: string[] = [];

  async function close(): Promise<void> {
    await Promise.all(
      pages.splice(0).map((page) => {
        for (const event of WATCHED) page.removeAllListeners(event);
        return returnWindow(system, page);
      }),
    ).finally(() => server.close());
  }

  onTestFinished(async ({ task }) => {
    const found = [...problems];
    // A test that timed out is still running, and must not click in the next test's window.
    if (task.result?.state === "fail") await Promise.all(pages.map((page) => page.close()));
    await close();
    if (found.length) throw new Error(`The browser reported problems:\n${found.join("\n")}`);
  });

  async function join(
    user = "gm",
    { delay = 0, theme = "dark", canvas = true, atStart = undefined, layout = "" } = {},
  ): Promise<Tab> {
    const page = await borrowWindow(system);
    page.setDefaultTimeout(10_000);
    pages.push(page);
    watch(page, (problem) => problems.push(`[${user}] ${problem}`));
    const untilReady = () => page.locator("body[data-ready]").waitFor();
    const query = `user=${user}&delay=${delay}&theme=${theme}&canvas=${canvas ? "on" : "off"}&${layout}`;
    // As a module's script would, it runs before the system's own. The test must close this tab.
    if (atStart)
      await page.route(
        "**/main.mjs",
        async (route) => {
          const response = await route.fetch();
          await route.fulfill({ response, body: `(${atStart})();${await response.text()}` });
        },
        { times: 1 },
      );
    await page.goto(`${server.url}?${query}`);
    await untilReady();
    return new Tab(page, untilReady);
  }

  /** Gives the problems so far and forgets them, for a test that causes one on purpose. */
  const takeProblems = (): string[] => problems.splice(0);

  return { url: server.url, join, takeProblems, close };
}

const WATCHED = ["console", "pageerror", "response", "requestfailed"];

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
