import { ItemModel } from "../../data/item-model.ts";
import { withRules } from "../../data/loading.ts";
import { localize } from "../../host/localize.ts";
import { befall, befallingOf } from "../../play/drops.ts";
import { chosenActors } from "../../play/party.ts";
import { reporting } from "../../play/report.ts";
import { isRepeat } from "../clicks.ts";
import { InputKeeper, isWritingNotes, saveNotes } from "../input-keeper.ts";
import { template } from "../templates.ts";
import { commitControl, editRows } from "./editing.ts";
import { effectViews, pressEffectButton } from "./effects.ts";
import type { SectionView } from "./fields.ts";
import { notesView } from "./notes.ts";
import { pickPortrait } from "./portrait.ts";

const { api, sheets } = foundry.applications;
type Base = foundry.applications.sheets.ItemSheetV2;

/** A form of an item's fields. Each ruleset says which go together. */
export abstract class BladeItemSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bb", "bb-sheet"],
    position: { width: 540, height: 620 },
    window: { resizable: true },
    actions: {
      pickPortrait: BladeItemSheet.#pickPortrait,
      editRows: BladeItemSheet.#editRows,
      effect: BladeItemSheet.#effect,
      befall: BladeItemSheet.#befall,
    },
  };

  static override PARTS = { sheet: { template: template("item"), scrollable: [".bb-scroll"] } };

  readonly #steady = new InputKeeper();

  protected abstract sections(model: ItemModel): SectionView[] | Promise<SectionView[]>;

  /** What the item does, in words, in a game that can tell. */
  protected gist(): Promise<object | null> {
    return Promise.resolve(null);
  }

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const context = await withRules(() => super._prepareContext(...options));
    const { name, img, type, system } = this.document;
    if (!(system instanceof ItemModel)) return context;
    return Object.assign(context, {
      appId: this.id,
      name,
      img,
      type: localize(`TYPES.Item.${type}`),
      editable: this.isEditable,
      gist: await this.gist(),
      onDrop: game.user.isGM && befallingOf(this.document) !== null,
      activeEffects: effectViews(this.document, system.ruleset),
      sections: await this.sections(system),
      notes: await notesView(this.document, system.stored),
    });
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("close", () => void this.render(), { capture: true });
    this.#steady.listen(this.element, (control) => void this.#commit(control));
  }

  protected override _canRender(...args: Parameters<Base["_canRender"]>): false | void {
    return this.rendered && isWritingNotes(this.element) ? false : super._canRender(...args);
  }

  protected override async _preClose(...args: Parameters<Base["_preClose"]>): Promise<void> {
    saveNotes(this.element);
    await super._preClose(...args);
  }

  protected override async _preRender(...args: Parameters<Base["_preRender"]>): Promise<void> {
    await super._preRender(...args);
    if (!args[1].isFirstRender) await this.#steady.beforeRedraw(this.element);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.#steady.afterRedraw(this.element);
    // Foundry disables every button of a compendium's entry, which can still be put to use.
    this.element.querySelector("[data-action=befall]")?.removeAttribute("disabled");
  }

  async #commit(control: HTMLElement): Promise<void> {
    if (!this.isEditable) return;
    if ((await reporting(() => this.commit(control))) === null) await this.render();
  }

  protected commit(control: HTMLElement): Promise<void> {
    return commitControl(this.document, control);
  }

  static async #pickPortrait(this: BladeItemSheet): Promise<void> {
    if (this.isEditable) await pickPortrait(this.document);
  }

  static async #effect(this: BladeItemSheet, event: Event, button: HTMLElement): Promise<void> {
    if (!isRepeat(event)) await pressEffectButton(this.document, button, this.isEditable);
  }

  static async #befall(this: BladeItemSheet, event: Event): Promise<void> {
    if (!isRepeat(event)) await reporting(() => befall(this.document, chosenActors()));
  }

  static async #editRows(this: BladeItemSheet, _: Event, button: HTMLElement): Promise<void> {
    if (this.isEditable) await editRows(this.document, button);
  }
}
