import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import * as v from "valibot";
import { buildSystem } from "../build/index.ts";
import { provideChromium } from "../launch/chromium.js";
import { startTable } from "../table/server/index.ts";

/** Calls one of the functions of `page.js` in a tab, or "reload", and gives the number that it comes to. */
export type Tab = (name: string, ...args: unknown[]) => Promise<number>;

/** The built system and a Chromium, which are started when the first measure needs them. */
export class BenchTable {
  #started: Promise<{ folder: string; browser: Browser }> | undefined;

  /** Runs `play` on a fresh starter fight with a GM and a player, whose messages take `delay` each way. */
  async with<T>(delay: number, play: (gm: Tab, player: Tab) => Promise<T>): Promise<T> {
    const { folder, browser } = await (this.#started ??= start());
    const server = await startTable({ system: folder, port: 0, adventure: "saga" });
    const open = async (user: string): Promise<Tab> => {
      const page = await browser.newPage({
        viewport: { width: 1600, height: 900 },
        reducedMotion: "reduce",
      });
      const load = async (): Promise<number> => {
        await page.goto(`${server.url}?user=${user}&delay=${delay}`);
        await page.locator("body[data-ready]").waitFor();
        await page.addScriptTag({ path: join(import.meta.dirname, "page.js") });
        return 0;
      };
      await load();
      return async (name, ...args) =>
        name === "reload"
          ? load()
          : v.parse(
              v.optional(v.number(), 0),
              await page.evaluate(`bench.${name}(...${JSON.stringify(args)})`),
            );
    };
    try {
      return await play(await open("gm"), await open("player"));
    } finally {
      await Promise.all(browser.contexts().map((context) => context.close()));
      await server.close();
    }
  }

  async close(): Promise<void> {
    const started = await this.#started;
    await started?.browser.close();
    if (started) await rm(started.folder, { recursive: true });
  }
}

async function start(): Promise<{ folder: string; browser: Browser }> {
  const folder = await mkdtemp(join(tmpdir(), "blaster-blade-bench-"));
  await buildSystem(folder);
  return {
    folder,
    browser: await chromium.launch({
      executablePath: await provideChromium(),
      args: ["--disable-gpu"],
    }),
  };
}
