import type { Locator, Page } from "playwright-core";

/** The few page globals that the harness reaches for. */
interface Globals {
  game: {
    system: { id: string };
    scenes: {
      active: {
        width: number;
        grid: { size: number };
        tokens: { getName(name: string): { actor: { sheet: { id: string } } } };
      };
    };
    settings: { set(scope: string, key: string, value: unknown): Promise<unknown> };
  };
  foundry: { dice: { terms: { Die: { prototype: { faces: number; randomFace(): number } } } } };
  practiceTable: { setDelay(milliseconds: number): void };
  queuedFaces?: Record<number, number[]>;
}

/** A column and a row, counted from 0 at the map's top left. */
type Square = readonly [number, number];

const middleOf = ([column, row]: Square): Square => [column + 0.5, row + 0.5];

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

  /** Double-clicks a token, or without a canvas its row in the tracker, and gives its sheet. */
  async openSheet(name: string): Promise<Locator> {
    const id = await this.page.evaluate((wanted) => {
      const { game } = globalThis as unknown as Globals;
      return game.scenes.active.tokens.getName(wanted).actor.sheet.id;
    }, name);
    const sheet = this.page.locator(`.application[id="${id}"]`);
    const windows = this.page.locator(".application");
    if ((await windows.count()) === 1 && (await sheet.count()) === 1) return sheet;
    if (await this.page.locator("#map").isVisible()) {
      await this.uncover(name);
      await this.token(name).dblclick();
    } else {
      await this.clearMap();
      await this.page.locator("#combat-popout .name").getByText(name, { exact: true }).dblclick();
    }
    await sheet.waitFor();
    return sheet;
  }

  /** Drags a token's top left square through waypoints, and waits until it has stopped. */
  async drag(name: string, ...squares: Square[]): Promise<void> {
    await this.select(name);
    const { mouse, keyboard } = this.page;
    const { x = 0, y = 0 } = (await this.token(name).boundingBox()) ?? {};
    const { size } = await this.measureMap();
    await mouse.move(x + size / 2, y + size / 2);
    await mouse.down();
    for (const [index, square] of squares.entries()) {
      if (index > 0) await keyboard.press("f");
      await this.hoverSquare(square);
    }
    await mouse.up();
    await this.page.locator("#map:not([aria-busy])").waitFor();
  }

  hoverSquare(square: Square): Promise<void> {
    return this.hoverPoint(middleOf(square));
  }

  /** Whole numbers are a corner of the grid, and `[2.5, 3.5]` is the middle of a square. */
  async clickPoint(point: Square, button: "left" | "right" = "left"): Promise<void> {
    await this.hoverPoint(point);
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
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

  /** The map's corner and the size of a square, on the screen. */
  private measureMap(): Promise<{ left: number; top: number; size: number }> {
    return this.page.locator("#map").evaluate((map) => {
      const scene = (globalThis as unknown as Globals).game.scenes.active;
      const { left, top, width } = map.getBoundingClientRect();
      return { left, top, size: (width * scene.grid.size) / scene.width };
    });
  }

  async hoverPoint([column, row]: Square): Promise<void> {
    const { left, top, size } = await this.measureMap();
    const [x, y] = [left + column * size, top + row * size];
    const isOnMap = await this.page.evaluate(
      (at) => !!document.elementFromPoint(at.x, at.y)?.closest("#map"),
      { x, y },
    );
    if (!isOnMap) throw new Error(`[${column}, ${row}] is off the map or under a window.`);
    await this.page.mouse.move(x, y);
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
