import type { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import { localize } from "../../host/localize.ts";
import { signed } from "../../rules/core/text.ts";
import type { FantasyStats } from "../../rules/saga-fantasy/derive.ts";
import { type FantasyItem, isPartOfBody, type Spell } from "../../rules/saga-fantasy/items.ts";
import { damageForSize } from "../../rules/saga-fantasy/sizes.ts";
import { term } from "../../rules/saga-fantasy/words.ts";
import { sum } from "../../rules/saga/model/modifiers.ts";
import { effectLine } from "../saga/describe-effects.ts";
import { itemFields, itemLists, type ItemListView } from "../sheets/item-lists.ts";
import { bonusView, type SumView } from "../sums.ts";

export function listsView(
  model: FantasyModel,
  appId: string,
  editing: boolean,
  types: FantasyItem["type"][],
): ItemListView[] {
  return itemLists(model.gear, types, "FANTASY.List", (item) => {
    const fields = itemFields(model, appId, item.id, "SAGA.Field");
    return {
      id: item.id,
      name: item.name,
      img: item.img,
      tags: tagsOf(item),
      actions: editing
        ? []
        : actionsOf(item).map(([action, label]) => ({ action, label: localize(label) })),
      fields: inlineFields(item, editing).map((path) => fields?.at(path)),
    };
  });
}

function actionsOf({ type, system }: FantasyItem): [string, string][] {
  if (type === "fantasySpell") return [["attack", "FANTASY.Sheet.cast"]];
  if (type !== "fantasyWeapon" || isPartOfBody(system)) return [];
  if (!system.equipped) return [["draw", `SAGA.Sheet.draw_${system.kept}`]];
  return [
    ["holster", "FANTASY.Action.holster"],
    ["drop", "SAGA.Sheet.drop"],
  ];
}

function inlineFields({ type }: FantasyItem, editing: boolean): string[] {
  if (type === "fantasyGear") return ["quantity", "equipped"];
  return type === "fantasyArmor" || (type === "fantasyWeapon" && editing) ? ["equipped"] : [];
}

function tagsOf({ type, system }: FantasyItem): string[] {
  switch (type) {
    case "fantasyWeapon":
      return [
        damageForSize(system.damage, system.madeFor),
        ...[system.damageType, ...system.qualities].map((each) =>
          localize(`FANTASY.Damage.${each}`),
        ),
      ];
    case "fantasyArmor":
      return [
        localize(`FANTASY.Armor.${system.weight}`),
        `${localize("SAGA.StatShort.reflex")} ${signed(system.reflex)}`,
      ];
    case "fantasySpell":
      return [
        localize(`FANTASY.Cost.${system.cost}`),
        ...(system.area === "none"
          ? []
          : [`${localize(`FANTASY.Area.${system.area}`)} ${system.areaSize}`]),
        ...(system.damage ? [`${system.damage} ${noteOn(system)}`] : []),
      ];
    default:
      return system.effects.map((effect) => effectLine(effect));
  }
}

export interface SpellView {
  id: string;
  name: string;
  img: string;
  act: string;
  verb: string;
  toHit: SumView | false;
  damage: string | SumView;
  dice: string;
  note: string;
}

/** A spell in the list of attacks, which is always in view. */
export function spellView({ id, name, img, system }: Spell, stats: FantasyStats): SpellView {
  const toHit = sum([...stats.spellAttack.terms, term("spell", system.attackBonus)]);
  const dice = system.damage || system.healing || system.affliction.dice;
  return {
    id,
    name,
    img,
    act: "attack",
    verb: "FANTASY.Sheet.castNamed",
    toHit: system.defense !== "none" && bonusView("SAGA.Roll.attack", toHit),
    damage: dice && {
      ...bonusView(
        system.damage || !system.healing ? "SAGA.Roll.damage" : "SAGA.Roll.healing",
        sum([]),
      ),
      total: dice,
    },
    dice,
    note: noteOn(system),
  };
}

/** What tells one spell from the next at a glance. */
function noteOn({
  damage,
  damageType,
  nonlethal,
  healing,
  affliction,
  cost,
}: Spell["system"]): string {
  if (damage)
    return localize(nonlethal ? "FANTASY.Field.nonlethal" : `FANTASY.Damage.${damageType}`);
  if (healing) return localize("SAGA.Roll.healing");
  return localize(affliction.dice ? `SAGA.Ability.${affliction.ability}` : `FANTASY.Cost.${cost}`);
}
