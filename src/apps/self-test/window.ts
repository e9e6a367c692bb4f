import { notify } from "../../host/localize.ts";
import { text } from "../../rules/core/text.ts";
import { template } from "../templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

/** Tries the system against the Foundry that it finds itself in, and gives a report to copy. */
export class SelfTestWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "bb-self-test",
    classes: ["bb", "bb-dialog"],
    position: { width: 640, height: "auto" as const },
    window: { title: "BB.SelfTest.name" },
    actions: { run: SelfTestWindow.#run, copy: SelfTestWindow.#copy },
  };

  static override PARTS = { test: { template: template("self-test") } };

  #running = false;
  #outcome: { report: string; summary: string; passed: boolean } | undefined;

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    return Object.assign(await super._prepareContext(...options), {
      running: this.#running,
      ...this.#outcome,
    });
  }

  static async #run(this: SelfTestWindow): Promise<void> {
    if (this.#running) return;
    [this.#running, this.#outcome] = [true, undefined];
    await this.render();
    try {
      this.#outcome = await (await import("./run.ts")).runSelfTest();
    } finally {
      this.#running = false;
      await this.render();
    }
  }

  static async #copy(this: SelfTestWindow): Promise<void> {
    await game.clipboard.copyPlainText(this.#outcome?.report ?? "");
    notify("info", text("BB.SelfTest.copied"));
  }
}
