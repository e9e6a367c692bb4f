import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { say } from "../../host/say.ts";
import { signed } from "../../rules/core/text.ts";
import { isBodily } from "../../rules/saga/derive/attacks.ts";
import type { SagaItem, Weapon } from "../../rules/saga/items.ts";
import { stepName } from "../../rules/saga/track.ts";
import { itemFields, itemLists } from "../sheets/item-lists.ts";

export function listsView(
  model: CreatureModel,
  appId: string,
  editing: boolean,
  types: SagaItem["type"][],
): object[] {
  return itemLists(model.gear, types, "SAGA.List", (item) => {
    const fields = itemFields(model, appId, item.id, "SAGA.Field");
    return {
      id: item.id,
      name: item.name,
      img: item.img,
      tags: tagsOf(item),
      actions: !editing && item.type === "weapon" && !isBodily(item) ? handlingOf(item) : [],
      fields: inlineFields(item, editing).map((path) => fields?.at(path)),
    };
  });
}

function handlingOf({ system }: Weapon): object[] {
  const actions = system.equipped ? ["holster", "drop"] : ["draw"];
  const label = (action: string): string =>
    say(`SAGA.Sheet.${action === "draw" ? `draw_${system.kept}` : action}`);
  return actions.map((action) => ({ action, label: label(action) }));
}

function inlineFields({ type }: SagaItem, editing: boolean): string[] {
  if (type === "class") return ["levels"];
  if (type === "equipment") return ["quantity", "equipped"];
  return type === "armor" || (type === "weapon" && editing) ? ["equipped"] : [];
}

function tagsOf({ type, system }: SagaItem): string[] {
  switch (type) {
    case "weapon":
      return [say(`SAGA.WeaponGroup.${system.group}`), system.damage];
    case "armor":
      return [
        say(`SAGA.Proficiency.${system.weight}`),
        `${say("SAGA.StatShort.reflex")} ${signed(system.reflex)}`,
      ];
    case "equipment":
      return system.step > 0 ? [say(stepName(system.step, "object"))] : [];
    case "power":
    case "tree":
      return [];
    default:
      return system.effects.map(
        ({ target, value }) => `${say(`SAGA.EffectTarget.${target}`)} ${signed(value)}`,
      );
  }
}
