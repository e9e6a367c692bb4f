import * as v from "valibot";
import type { ActorModel } from "../../data/actor-model.ts";
import { withRules } from "../../data/loading.ts";
import { actorAt, nameOf } from "../../data/refs.ts";
import { openSheet } from "../../host/documents.ts";
import { isTag } from "../../host/dom.ts";
import { localize } from "../../host/localize.ts";
import { modelOf } from "../../play/actors.ts";
import { editByHand } from "../../play/by-hand.ts";
import { dropOn } from "../../play/drops.ts";
import { receiveCopy } from "../../play/gear.ts";
import { startLooting } from "../../play/party.ts";
import { reporting } from "../../play/report.ts";
import { diff } from "../../rules/core/changes.ts";
import { choicesSchema } from "../../rules/core/intent.ts";
import { initialValue, LARGEST_NUMBER } from "../../rules/core/schema.ts";
import { UserError } from "../../rules/core/text.ts";
import { pressAction } from "../buttons.ts";
import { dataOf, isRepeat } from "../clicks.ts";
import { explainOnHover } from "../explanations.ts";
import { dragAction } from "../hotbar.ts";
import { InputKeeper, isWritingNotes, saveNotes } from "../input-keeper.ts";
import { readChange } from "../typed.ts";
import { ActionFinder } from "./action-finder.ts";
import { actionListView } from "./action-list.ts";
import { commitControl, type Edited, editRows } from "./editing.ts";
import { effectViews, pressEffectButton } from "./effects.ts";
import { addItemMenu, askToDelete, reorder } from "./item-rows.ts";
import { notesView } from "./notes.ts";
import { pickPortrait } from "./portrait.ts";
import { purseView } from "./views.ts";

const { api, sheets } = foundry.applications;
type Base = foundry.applications.sheets.ActorSheetV2;
type SheetOptions = foundry.applications.sheets.ActorSheetV2.DefaultOptions;

type RenderOptions = NonNullable<Parameters<Base["render"]>[1]>;

/** In milliseconds. */
const GATHER_WRITES = 40;

/** What every ruleset's actor sheet does. A ruleset's own adds the template and what fills it. */
// @ts-expect-error The compiler gives up comparing the mixin with its base class (TS2321).
export abstract class BladeActorSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS: SheetOptions = {
    classes: ["bb", "bb-sheet"],
    window: { resizable: true },
    actions: {
      act: BladeActorSheet.#act,
      byHand: BladeActorSheet.#byHand,
      toggleEditing: BladeActorSheet.#toggleEditing,
      pickPortrait: BladeActorSheet.#pickPortrait,
      editRows: BladeActorSheet.#editRows,
      createItem: BladeActorSheet.#createItem,
      openItem: BladeActorSheet.#openItem,
      deleteItem: BladeActorSheet.#deleteItem,
      effect: BladeActorSheet.#effect,
      loot: BladeActorSheet.#loot,
      openActor: BladeActorSheet.#openActor,
    },
  };

  /** An actor with nothing on it yet is there to be filled in. */
  #editing = isBlank(modelOf(this.document));
  #redraw: Promise<this> | undefined;
  readonly #steady = new InputKeeper();
  readonly #finder = new ActionFinder();

  /** What the ruleset's template needs. Its code may be loaded when a sheet is first opened. */
  protected abstract view(editing: boolean): object | Promise<object>;

  /** What an item that is made on this sheet starts with, besides its defaults. */
  protected newItemData?(type: string): object;

  /** A card changes an actor and its items in several writes, and one redraw does for them all. */
  override render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const wanted = typeof options === "boolean" ? { ...more, force: options } : options;
    if (!this.rendered || wanted.force) return super.render(wanted);
    return (this.#redraw ??= new Promise((resolve) => setTimeout(resolve, GATHER_WRITES)).then(
      () => {
        this.#redraw = undefined;
        return super.render(wanted);
      },
    ));
  }

  override get title(): string {
    return nameOf(this.document);
  }

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const { document: actor, isEditable: editable } = this;
    const editing = editable && this.#editing;
    return Object.assign(
      await super._prepareContext(...options),
      await withRules(() => this.view(editing)),
      {
        appId: this.id,
        name: editing ? actor.name : nameOf(actor),
        img: actor.img,
        limited: actor.limited,
        editable,
        editing,
        actionList: actionListView(modelOf(actor)),
        purse: purseView(modelOf(actor), this.id),
        activeEffects: effectViews(actor, modelOf(actor).ruleset),
        tabs: this._prepareTabs("primary"),
        notes: await notesView(actor, modelOf(actor).stored),
      },
    );
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    explainOnHover(this.element);
    addItemMenu(this.element, this.document, {
      isEditable: () => this.isEditable,
      deleteItem: (item) => reporting(() => this.deleteItem(item)),
    });
    this.#finder.listen(this.element);
    this.element.addEventListener("dragstart", (event) => dragAction(this.document, event), {
      capture: true,
    });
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
    this.#finder.afterRedraw(this.element);
    this.#steady.afterRedraw(this.element);
    // Foundry disables every button for an observer, who may still look around.
    for (const control of this.element.querySelectorAll("[data-looks]")) {
      control.removeAttribute("disabled");
    }
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent === this.document) return reorder(item, event).then(() => null);
    const drop = dropOn(this.document, item);
    if (!drop) return this.copyItem(event, item);
    await reporting(drop);
    return null;
  }

  /** Takes in a dropped item that nobody parts with. */
  protected async copyItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    if (this.isEditable) await reporting(() => receiveCopy(this.document, item));
    return null;
  }

  protected deleteItem(item: Item.Implementation): Promise<void> {
    return askToDelete(item);
  }

  async #commit(control: HTMLElement): Promise<void> {
    if (!this.isEditable) return;
    const before = modelOf(this.document).stored;
    const done = await reporting(() => this.commit(this.#editedBy(control), control));
    // A redraw puts back what was there, also after arithmetic that came to no change.
    const idle =
      control.matches("[data-pool], [data-arithmetic]") && modelOf(this.document).stored === before;
    if (done === null || idle) await this.render();
  }

  protected async commit(document: Edited, control: HTMLElement): Promise<void> {
    const { pool } = control.dataset;
    if (!pool || !isTag(control, "input")) return commitControl(document, control);
    const field = control.getAttribute("aria-label") ?? "";
    const { value, isDelta } = readChange(control.value, field, LARGEST_NUMBER);
    await this.document.modifyTokenAttribute(pool, value, isDelta);
  }

  #editedBy(control: HTMLElement): Edited {
    return dataOf(control, "item-id") ? this.itemAt(control) : this.document;
  }

  protected itemAt(control: HTMLElement): Item.Implementation {
    const item = this.document.items.get(dataOf(control, "item-id") ?? "");
    if (!item) throw new UserError("BB.Problem.itemGone");
    return item;
  }

  static async #act(
    this: BladeActorSheet,
    event: PointerEvent,
    button: HTMLElement,
  ): Promise<void> {
    await pressAction(this.document, event, button);
  }

  static async #byHand(this: BladeActorSheet, _: Event, { dataset }: HTMLElement): Promise<void> {
    const choices = v.parse(choicesSchema, JSON.parse(dataset.choices ?? "{}"));
    await reporting(() =>
      editByHand(this.document, dataset.act ?? "", dataset.using ?? "", choices),
    );
  }

  static async #effect(this: BladeActorSheet, event: Event, button: HTMLElement): Promise<void> {
    if (!isRepeat(event)) await pressEffectButton(this.document, button, this.isEditable);
  }

  static async #loot(this: BladeActorSheet, event: Event): Promise<void> {
    if (!isRepeat(event)) await reporting(() => startLooting(this.document));
  }

  static async #openActor(this: BladeActorSheet, _: Event, button: HTMLElement): Promise<void> {
    await openSheet(actorAt(dataOf(button, "actor") ?? ""));
  }

  static async #toggleEditing(this: BladeActorSheet): Promise<void> {
    this.#editing = !this.#editing;
    await this.render();
  }

  static async #pickPortrait(this: BladeActorSheet): Promise<void> {
    if (this.isEditable) await pickPortrait(this.document);
  }

  static async #editRows(this: BladeActorSheet, _: Event, button: HTMLElement): Promise<void> {
    if (this.isEditable) await editRows(this.document, button);
  }

  static async #createItem(
    this: BladeActorSheet,
    event: Event,
    button: HTMLElement,
  ): Promise<void> {
    const type = Item.implementation.TYPES.find((each) => each === button.dataset.type);
    if (!type || !this.isEditable || isRepeat(event)) return;
    const name = localize(`TYPES.Item.${type}`);
    const [item] = await this.document.createEmbeddedDocuments("Item", [
      { type, name, system: this.newItemData?.(type) ?? {} },
    ]);
    if (!button.hasAttribute("data-inline")) await openSheet(item);
  }

  static async #openItem(this: BladeActorSheet, _: Event, button: HTMLElement): Promise<void> {
    await reporting(() => openSheet(this.itemAt(button)));
  }

  static async #deleteItem(
    this: BladeActorSheet,
    event: Event,
    button: HTMLElement,
  ): Promise<void> {
    if (!this.isEditable || isRepeat(event)) return;
    await reporting(() => this.deleteItem(this.itemAt(button)));
  }
}

function isBlank({ gear, layout, stored }: ActorModel): boolean {
  return gear.length === 0 && diff(initialValue(layout.shape), stored).length === 0;
}
