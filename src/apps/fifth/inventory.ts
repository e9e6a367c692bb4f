import { FifthModel } from "../../data/fifth/creature-model.ts";
import { rulingsFor } from "../../data/settings.ts";
import { localize } from "../../host/localize.ts";
import { type FifthItem, hasProperty, isKind, type ItemKind } from "../../rules/fifth/items.ts";
import { itemFields, itemLists, type ItemListView } from "../sheets/item-lists.ts";
import { FIELD_LABELS } from "./sections.ts";
import { armorTags, hasButton, useTags, weaponTags } from "./tags.ts";

interface Row {
  tags: string[];
  actions: string[];
  fields: string[];
}

export function listsView(
  model: FifthModel,
  appId: string,
  editing: boolean,
  kinds: ItemKind[],
): ItemListView[] {
  const types = kinds.map((kind) => `${model.ruleset.id}${kind}`);
  return itemLists(model.gear, types, "FIFTH.ItemList", (item) => {
    const inputs = itemFields(model, appId, item.id, FIELD_LABELS);
    const { tags, actions, fields } = rowOf(model, item, editing);
    return {
      ...item,
      tags,
      actions: (editing ? [] : actions).map((action) => ({
        action,
        label: localize(`FIFTH.Sheet.${action}`),
      })),
      fields: fields.map((path) => inputs?.at(path)),
    };
  });
}

function rowOf({ ruleset, stats }: FifthModel, item: FifthItem, editing: boolean): Row {
  if (isKind(item, "Weapon")) {
    const handling = item.system.equipped ? "stow" : "draw";
    return {
      tags: weaponTags(item),
      actions: hasProperty(item, "natural") ? [] : [handling],
      fields: editing ? ["equipped"] : [],
    };
  }
  if (isKind(item, "Armor")) {
    const { kind, armorClass } = item.system;
    const { armorBonus } = rulingsFor(ruleset).edition;
    const bonus = kind === "shield" ? armorClass : armorBonus(armorClass);
    return { tags: armorTags(item, bonus), actions: [], fields: ["equipped"] };
  }
  const use = stats.uses.find((each) => each.item.id === item.id);
  const limited = isKind(item, "Power") && item.system.uses.max > 0;
  return {
    tags: use ? useTags(use) : [],
    actions: use && hasButton(use) ? ["use"] : [],
    fields: isKind(item, "Gear") ? ["quantity"] : limited ? ["uses.value"] : [],
  };
}
