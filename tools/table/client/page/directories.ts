/** The lists of actors, items, journals and compendiums. */
import { asText, type Data } from "../../common/objects.ts";
import { isWorldKind } from "../../common/protocol.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { classOf } from "../config.ts";
import type { TableDocument } from "../documents/document.ts";
import { Hooks } from "../hooks.ts";
import { fromUuid, packs, type Pack } from "../packs.ts";
import { utils } from "../utils.ts";
import { byKind, importCopy, me } from "../world.ts";
import { button, fill, h, iconButton, setDragData, type Child } from "./dom.ts";
import { notifications } from "./notifications.ts";
import { SidebarTab } from "./sidebar-tab.ts";

type Listed = "Actor" | "Item" | "JournalEntry";

const byName = (a: Data, b: Data): number => asText(a.name).localeCompare(asText(b.name));

function drawEntry(type: string, { uuid, name, img }: Data, control: Child): HTMLElement {
  const open = async (): Promise<unknown> =>
    (await fromUuid(asText(uuid)))?.sheet?.render({ force: true });
  const ondragstart = (event: DragEvent): void => setDragData(event, { type, uuid });
  return h(
    "li.directory-item",
    { draggable: "true", "data-uuid": uuid, ondragstart },
    !!img && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }),
    h(
      "a.entry-name",
      { href: "#", draggable: "false", onclick: () => (void open(), false) },
      asText(name),
    ),
    control,
  );
}

async function askToDelete(document: TableDocument): Promise<void> {
  const content = h("div", {}, h("p", {}, `Delete ${document.name}?`));
  if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await document.delete();
}

function drawDirectory(kind: Listed, element: HTMLElement): void {
  const { isGM } = me();
  const visible = byKind[kind].filter((document) => document.visible);
  const entries = visible
    .sort((a, b) => byName(a._source, b._source))
    .map((document) => {
      const remove = iconButton("trash", `Delete ${document.name}`, () => askToDelete(document));
      return drawEntry(kind, { ...document._source, uuid: document.uuid }, isGM && remove);
    });
  const create =
    isGM &&
    kind !== "JournalEntry" &&
    button(`Create ${kind.toLowerCase()}`, () => classOf(kind).createDialog());
  fill(
    element,
    h("header.directory-header", {}, h("div.header-actions", {}, create)),
    h("ol.directory-list", {}, ...entries),
    h("footer.directory-footer"),
  );
  Hooks.callAll(`render${kind}Directory`, { element }, element);
}

function drawPack({ title, index, documentName: kind, collection, visible }: Pack): Child {
  if (!visible || !isWorldKind(kind)) return null;
  const importEntry = async ({ uuid, name }: Data): Promise<void> => {
    const original = await fromUuid(asText(uuid));
    if (original && (await importCopy(original))) {
      notifications.info(`Imported ${utils.escapeHTML(asText(name))}.`);
    }
  };
  const drawRow = (entry: Data): HTMLElement => {
    const control = iconButton("download", `Import ${asText(entry.name)}`, () =>
      importEntry(entry),
    );
    return drawEntry(kind, entry, me().isGM && control);
  };
  const list = h("ol.directory-list");
  const ontoggle = (): void => fill(list, ...index.contents.sort(byName).map(drawRow));
  return h("details.pack", { "data-pack": collection, ontoggle }, h("summary", {}, title), list);
}

function drawPacks(element: HTMLElement): void {
  fill(element, ...packs.map(drawPack));
  Hooks.callAll("renderCompendiumDirectory", { element }, element);
}

class Directory extends SidebarTab {
  constructor(
    tabName: string,
    title: string,
    private readonly kind: Listed | null,
    isPopout = false,
  ) {
    super(tabName, title, isPopout);
    this.root.classList.add("directory");
  }

  protected draw(): void {
    if (this.kind) drawDirectory(this.kind, this.root);
    else drawPacks(this.root);
  }

  protected makePopout(): Directory {
    return new Directory(this.tabName, this.title, this.kind, true);
  }
}

export const actorList = new Directory("actors", "Actors", "Actor");
export const itemList = new Directory("items", "Items", "Item");
export const journalList = new Directory("journal", "Journal", "JournalEntry");
export const packList = new Directory("compendium", "Compendiums", null);
