import { button, macro, type } from "./play.ts";

/** The builder's window, driven by its own buttons. */
export class Builder {
  constructor(tab) {
    this.window = tab.page.locator(".bb-builder");
  }

  static async open(tab, sheet) {
    await sheet.getByRole("button", { name: /^(Build|Level up)$/ }).click();
    const builder = new Builder(tab);
    await builder.window.waitFor();
    return builder;
  }

  async go(stage) {
    await this.window.locator(`.bb-steps [data-to="${stage}"]`).click();
    await this.window.locator(`[data-stage="${stage}"]`).waitFor();
  }

  entry(name) {
    return this.window.getByRole("listitem", { name, exact: true });
  }

  control(name) {
    return this.window.getByLabel(name, { exact: true });
  }

  /** Does something, and waits for the redraw that follows. */
  async change(action) {
    const drawn = await this.window.locator("[data-stage]").elementHandle();
    await action();
    await drawn.waitForElementState("hidden");
  }

  press(name) {
    return this.change(() => button(this.window, name).click());
  }

  type(name, text) {
    return this.change(() => type(this.control(name), text));
  }

  select(name, value) {
    return this.change(() => this.control(name).selectOption(value));
  }

  /** Chooses entries by name. "Weapon Focus (Pistols)" also says what it is for. */
  async choose(stage, ...labels) {
    await this.go(stage);
    for (const label of labels) {
      const [name, choice] = label.split(" (");
      if (choice) await this.entry(name).locator("select").selectOption({ label });
      await this.press(`Choose ${name}`);
    }
  }

  async tick(stage, ...names) {
    await this.go(stage);
    for (const name of names) await this.change(() => this.control(name).click());
  }

  async takeAverage() {
    await this.go("hitPoints");
    await this.press(/^Take the average/);
  }

  async finish() {
    await this.go("summary");
    await button(this.window, "Finish").click();
    await this.window.waitFor({ state: "detached" });
  }
}

/** The stored data and the items of the actor that `created` made. */
export const storedNew = (tab) =>
  macro(tab, () => {
    const { system, items } = game.actors.getName("New").toObject();
    return { system, items };
  });

/** Drops an item of a compendium, such as "saga-feats", on a sheet. */
export async function drop(tab, sheet, pack, name) {
  const dataTransfer = await tab.page.evaluateHandle(
    ([pack, name]) => {
      const { uuid } = game.packs.get(`blaster-blade.${pack}`).index.find((e) => e.name === name);
      const data = new DataTransfer();
      data.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      return data;
    },
    [pack, name],
  );
  await sheet.locator(".bb-identity").dispatchEvent("drop", { dataTransfer });
}
