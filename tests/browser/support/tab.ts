import type { Locator, Page } from "playwright-core";

/** The few page globals that the harness reaches for. */
interface Globals {
  game: {
    system: { id: string };
    settings: { set(scope: string, key: string, value: unknown): Promise<unknown> };
  };
  canvas: { tokens: { get(id: string): { actor: { sheet: { id: string } } } } };
  foundry: { dice: { terms: { Die: { prototype: { faces: number; randomFace(): number } } } } };
  practiceTable: { setDelay(milliseconds: number): void };
  queuedFaces?: Record<number, number[]>;
}

/** One user's browser tab, driven with the real mouse and keys. */
export class Tab {
  readonly page: Page;
  private readonly untilReady: () => Promise<void>;

  constructor(page: Page, untilReady: () => Promise<void>) {
    this.page = page;
    this.untilReady = untilReady;
  }

  /** Queues faces by die size, such as `{ 20: [15], 6: [4, 4] }`. Other dice stay random. */
  async dice(faces: Record<number, number[]>): Promise<void> {
    await this.page.evaluate((added) => {
      const globals = globalThis as unknown as Globals;
      if (!globals.queuedFaces) {
        const { prototype } = globals.foundry.dice.terms.Die;
        const random = prototype.randomFace;
        prototype.randomFace = function () {
          return globals.queuedFaces?.[this.faces]?.shift() ?? random.call(this);
        };
      }
      const queued = (globals.queuedFaces ??= {});
      for (const [size, list] of Object.entries(added)) (queued[Number(size)] ??= []).push(...list);
    }, faces);
  }

  token(name: string): Locator {
    return this.page.locator(`#map .token[data-name=${JSON.stringify(name)}]`);
  }

  /** Selects exactly these tokens. Open windows are closed first, as they cover the map. */
  async select(...names: string[]): Promise<void> {
    await this.clearMap();
    await this.page.keyboard.press("Escape");
    for (const name of names) {
      await this.token(name).click({ modifiers: ["Shift"] });
      await this.token(name).and(this.page.locator(".controlled")).waitFor();
    }
  }

  /** Targets exactly these tokens. Open windows are closed only if they cover one. */
  async target(...names: string[]): Promise<void> {
    await this.page.locator("#table-header .user").click();
    await this.page.keyboard.press("t");
    for (const name of names) {
      await this.uncover(name);
      await this.token(name).hover();
      await this.page.keyboard.press("Shift+T");
      await this.token(name).and(this.page.locator(".targeted")).waitFor();
    }
  }

  /** Double-clicks a token, which also selects it, and gives the window of its sheet. */
  async openSheet(name: string): Promise<Locator> {
    await this.uncover(name);
    await this.token(name).dblclick();
    const id = await this.token(name).evaluate((element) => {
      const { canvas } = globalThis as unknown as Globals;
      return canvas.tokens.get(element.dataset.tokenId ?? "").actor.sheet.id;
    });
    const sheet = this.page.locator(`.application[id="${id}"]`);
    await sheet.waitFor();
    return sheet;
  }

  lastCard(): Locator {
    return this.page.locator("#chat .chat-message").last();
  }

  notifications(): Locator {
    return this.page.locator("#notifications .notification");
  }

  /** Sets one of the system's settings, or with a key such as `core.rollMode` one of Foundry's. */
  async setting(key: string, value: unknown): Promise<void> {
    await this.page.evaluate(
      async (given) => {
        const { game } = globalThis as unknown as Globals;
        const scope = given.key.startsWith("core.") ? "core" : game.system.id;
        await game.settings.set(scope, given.key.replace(/^core\./, ""), given.value);
      },
      { key, value },
    );
  }

  async setDelay(milliseconds: number): Promise<void> {
    await this.page.evaluate((delay) => {
      (globalThis as unknown as Globals).practiceTable.setDelay(delay);
    }, milliseconds);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.untilReady();
  }

  close(): Promise<void> {
    return this.page.close();
  }

  private async uncover(name: string): Promise<void> {
    const isOnTop = await this.token(name).evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return document.elementFromPoint(left + width / 2, top + height / 2) === element;
    });
    if (!isOnTop) await this.clearMap();
  }

  private async clearMap(): Promise<void> {
    const covers = this.page.locator(".application, #token-hud");
    if ((await covers.count()) === 0) return;
    await this.page.keyboard.press("Escape");
    await covers.first().waitFor({ state: "detached" });
  }
}
