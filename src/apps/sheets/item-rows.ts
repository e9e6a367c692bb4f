import { openSheet } from "../../host/documents.ts";
import { isElement } from "../../host/dom.ts";
import { localize } from "../../host/localize.ts";
import { addMenu, type MenuEntry } from "../../host/menus.ts";
import { modelOf, usageOf } from "../../play/actors.ts";
import { dataOf } from "../clicks.ts";

const ROW = "[data-item-id]";
/** Foundry's usual gap between one `sort` and the next. */
const GAP = 100_000;

interface ItemMenuSheet {
  isEditable: () => boolean;
  deleteItem: (item: Item.Implementation) => unknown;
}

/** Gives each item on an actor's sheet a right-click menu. */
export function addItemMenu(
  sheet: HTMLElement,
  actor: Actor.Implementation,
  { isEditable, deleteItem }: ItemMenuSheet,
): void {
  const entry = (
    id: string,
    icon: string,
    shows: (item: Item.Implementation) => boolean,
    press: (item: Item.Implementation) => unknown,
  ): MenuEntry => {
    const withItem =
      <T>(then: (item: Item.Implementation) => T) =>
      (row: HTMLElement): T | false => {
        const item = actor.items.get(dataOf(row, "item-id") ?? "");
        return !!item && then(item);
      };
    return { label: `BB.Menu.${id}`, icon, shows: withItem(shows), press: withItem(press) };
  };
  const mayGive = ({ id }: Item.Implementation): boolean => {
    const { gear, rules: ruleset } = modelOf(actor);
    return (
      isEditable() &&
      !actor.pack &&
      gear.some((each) => each.id === id && ruleset.party.stowed(each))
    );
  };
  addMenu(sheet, ROW, [
    entry(
      "use",
      "fa-dice-d20",
      (item) => isEditable() && !!usageOf(item),
      (item) => item.use(),
    ),
    entry("open", "fa-book-open", () => true, openSheet),
    entry("give", "fa-hand-holding", mayGive, ({ id }) =>
      actor.act("give", { using: id ?? "", dialog: true }),
    ),
    entry("duplicate", "fa-copy", mayGive, (item) =>
      actor.createEmbeddedDocuments("Item", [item.toObject()]),
    ),
    entry("delete", "fa-trash", isEditable, deleteItem),
  ]);
}

export async function askToDelete(item: Item.Implementation): Promise<void> {
  const question = localize("BB.Sheet.reallyDelete", { name: item.name });
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "BB.Sheet.delete" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
  });
  if (sure && item.actor?.items.has(item.id ?? "")) await item.delete();
}

/** Puts an item in the place of the row that it was dropped on, if that is in a list which has it too. */
export async function reorder(
  { id, actor }: Item.Implementation,
  { target }: DragEvent,
): Promise<void> {
  const row = isElement(target) ? target.closest(ROW) : null;
  const listed = [...(row?.parentElement?.children ?? [])].flatMap(
    (each) => each.getAttribute("data-item-id") ?? [],
  );
  const ids = [...new Set(listed)].filter((each) => actor?.items.has(each));
  const at = ids.indexOf(row?.getAttribute("data-item-id") ?? "");
  if (!id || at < 0 || !ids.includes(id)) return;
  const order = ids.filter((each) => each !== id).toSpliced(at, 0, id);
  await actor?.updateEmbeddedDocuments(
    "Item",
    order.map((_id, index) => ({ _id, sort: (index + 1) * GAP })),
  );
}
