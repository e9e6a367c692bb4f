import { isTag } from "../../../host/dom.ts";
import { LONGEST_JSON } from "../../../importers/saga/index.ts";
import type { Progress, Rereader } from "../../../importers/saga/rereader.ts";
import { reporting } from "../../../play/report.ts";
import { UserError } from "../../../rules/core/text.ts";
import { buttonOf, isRepeat } from "../../clicks.ts";
import { template } from "../../templates.ts";
import { createActors, openRereader } from "./create.ts";
import { previewOf, type Reading } from "./preview.ts";
import { inSlices } from "./slices.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

const READ_AFTER = 150;
/** A shorter reading leaves the preview in place, scrolled as it was. */
const PROGRESS_AFTER = 500;

let opened: ImportWindow | undefined;

export async function openImporter(): Promise<void> {
  await (opened ??= new ImportWindow()).render({ force: true });
}

/** Where a GM pastes stat blocks or picks an export, sees what was read, and makes the actors. */
class ImportWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "bb-import",
    classes: ["bb", "bb-import"],
    position: { width: 900, height: 640 },
    window: { title: "SAGA.Import.name", resizable: true },
  };

  static override PARTS = {
    input: { template: template("saga/import-input") },
    preview: { template: template("saga/import-preview"), scrollable: [".bb-scroll"] },
  };

  #reader: Promise<Rereader> | undefined;
  /** Counts the readings, so that one which a later edit has overtaken stops. */
  #turn = 0;
  #refreshing = Promise.resolve();
  #input = "";
  /** The text that `#read` is of. */
  #shown = "";
  #read: Reading = [];

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    return Object.assign(await super._prepareContext(...options), previewOf(this.#read));
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    const { element } = this;
    const refresh = foundry.utils.debounce(() => {
      if (this.rendered && this.#shown !== this.#input) void this.#refresh();
    }, READ_AFTER);
    element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input")) void this.#pick(target);
      if (!isTag(target, "textarea")) return;
      this.#input = target.value;
      refresh();
    });
    element.addEventListener("click", (event) => {
      const button = buttonOf(event);
      if (button?.hasAttribute("data-create") && !isRepeat(event))
        void reporting(() => this.#create());
    });
    element.querySelector("textarea")?.focus();
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    this.#turn++;
    opened = undefined;
  }

  async #pick({ files }: HTMLInputElement): Promise<void> {
    const file = files?.[0];
    if (!file) return;
    if (file.size > LONGEST_JSON) {
      this.#turn++;
      return this.#show(new UserError("SAGA.Import.Problem.fileTooBig"));
    }
    this.#input = await file.text();
    await this.#refresh(true);
  }

  #refresh(isFile = false): Promise<void> {
    this.#shown = this.#input;
    return (this.#refreshing = this.#readAndShow(this.#input, isFile));
  }

  async #readAndShow(input: string, isFile: boolean): Promise<void> {
    const turn = ++this.#turn;
    this.#read = [];
    const reader = await (this.#reader ??= openRereader());
    const began = performance.now();
    const show = async (read: Reading | undefined): Promise<void> => {
      if (read && turn === this.#turn) await this.#show(read);
    };
    const onPause = async (progress: Progress): Promise<boolean> => {
      if (performance.now() - began > PROGRESS_AFTER) await show(progress);
      return turn === this.#turn;
    };
    try {
      await show(input.trim() || isFile ? await inSlices(reader.read(input), onPause) : []);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      await show(error);
    }
  }

  async #show(read: Reading): Promise<void> {
    this.#read = read;
    await this.render({ parts: ["preview"] });
  }

  async #create(): Promise<void> {
    await (this.#shown === this.#input ? this.#refreshing : this.#refresh());
    const read = this.#read;
    if (!Array.isArray(read) || read.length === 0) return;
    // With nothing to create meanwhile, a second click cannot make a second set.
    this.#read = [];
    try {
      await createActors(read);
    } catch (error) {
      this.#read = read;
      throw error;
    }
    await this.close();
  }
}
