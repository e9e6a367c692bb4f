/* eslint-disable @typescript-eslint/require-await -- async wherever Foundry is */
/** foundry.applications.sheets */
import { asText, expandObject, getProperty, type Data } from "../../common/objects.ts";
import { Actor, Item } from "../documents/actor.ts";
import { TableDocument } from "../documents/document.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { fromUuid } from "../packs.ts";
import { acceptDrops, getDragData, setDragData } from "../page/dom.ts";
import { notifications } from "../page/notifications.ts";
import { me } from "../world.ts";
import { ApplicationV2, type Options } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    form: { handler: saveForm },
  };

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const uuid = asText(getProperty(given, "document.uuid"));
    options.uniqueId = `${this.constructor.name}-${uuid.replaceAll(".", "-")}`;
    return options;
  }

  get document(): TableDocument {
    if (this.options.document instanceof TableDocument) return this.options.document;
    throw new Error("A sheet needs a document.");
  }
  get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }
  override get title(): string {
    const { documentName, name, _source } = this.document;
    return `${i18n.localize(`TYPES.${documentName}.${asText(_source.type)}`)}: ${name}`;
  }

  override _canRender(): boolean {
    if (!this.document.visible) notifications.warn("You may not view this sheet.");
    return this.document.visible;
  }

  override async _prepareContext(options: Data): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, editable, user: me(), rootId };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(): Promise<void> {
    if (this.isEditable) return;
    const controls = ".window-content :is(input, select, textarea, button, prose-mirror)";
    for (const control of this.element.querySelectorAll(controls)) {
      control.setAttribute("disabled", "");
    }
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(...[, , formData]: Submission): Data {
    return expandObject(formData.object);
  }
  _prepareSubmitData(...submission: Submission): Data {
    return this._processFormData(...submission);
  }
  async _processSubmitData(...[, , data]: [Event, HTMLElement, Data]): Promise<void> {
    await this.document.update(data);
  }
}

type Submission = [event: Event, form: HTMLElement, formData: FormDataExtended];

async function saveForm(this: DocumentSheetV2, ...[event, form, data]: Submission): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): TableDocument {
    return this.document;
  }
  get actor(): TableDocument | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): TableDocument {
    return this.document;
  }
  get token(): TableDocument | null {
    return this.document.parent;
  }

  override async _onFirstRender(): Promise<void> {
    await super._onFirstRender();
    acceptDrops(this.element, (event) => this.isEditable && this._onDrop(event));
  }

  override async _onRender(): Promise<void> {
    await super._onRender();
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = this.isEditable;
      row.ondragstart = (event) => this._onDragStart(event);
    }
  }

  _onDragStart(event: DragEvent): void {
    const id = asText(getProperty(event.currentTarget, "dataset.itemId"));
    const item = this.actor.getEmbeddedDocument("Item", id);
    if (item) setDragData(event, item.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(asText(data.uuid));
    if (dropped instanceof Item) await this._onDropItem(event, dropped);
    if (dropped instanceof Actor) await this._onDropActor(event, dropped);
  }

  _onDropActor(event: DragEvent, actor: Actor): Promise<unknown>;
  async _onDropActor(): Promise<null> {
    return null;
  }

  async _onDropItem(_: DragEvent, item: Item): Promise<TableDocument | null> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;
  }
}
