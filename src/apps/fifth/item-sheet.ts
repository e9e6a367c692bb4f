import * as v from "valibot";
import { FifthModel } from "../../data/fifth/creature-model.ts";
import { ItemModel } from "../../data/item-model.ts";
import { localize } from "../../host/localize.ts";
import type { Creature } from "../../rules/fifth/creature.ts";
import { isPrinted } from "../../rules/fifth/derive/attacks.ts";
import {
  type FifthItem,
  hasProperty,
  isKind,
  type ItemOf,
  type Usable,
  type Weapon,
} from "../../rules/fifth/items.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";
import { FIELD_LABELS, type Outline, sectionsOf } from "./sections.ts";

/** A field appears once the choice that gives it a meaning has been made. */
export abstract class FifthItemSheet extends BladeItemSheet {
  protected abstract readonly unused: string[];
  protected abstract readonly schema: v.GenericSchema<unknown, FifthItem>;

  protected sections(model: ItemModel): SectionView[] {
    const { name, type } = this.document;
    const item = v.parse(this.schema, { id: "", img: "", name, type, system: model.stored });
    const fields = new Fields(model, this.id, FIELD_LABELS);
    const owner = this.document.parent?.system;
    const outline = outlineOf(item, fields, owner instanceof FifthModel ? owner.stored : null);
    return sectionsOf(fields, outline, this.unused);
  }
}

function outlineOf(item: FifthItem, fields: Fields, owner: Creature | null): Outline {
  if (isKind(item, "Weapon")) return weaponOutline(item, owner);
  if (isKind(item, "Armor")) return armorOutline(item);
  if (isKind(item, "Gear")) {
    return {
      gear: ["kind", "activation", "quantity", "consumable"],
      ...effectOutline(item, fields),
    };
  }
  const { kind, uses } = item.system;
  const trait = kind === "trait";
  const points = fields.at("points", { placeholder: localize("FIFTH.Sheet.usual") });
  return {
    power: ["kind", "activation", !trait && "level", !trait && points, "concentration"],
    uses: ["uses", uses.max > 0 && "recharge"],
    ...effectOutline(item, fields),
  };
}

function weaponOutline(weapon: Weapon, owner: Creature | null): Outline {
  const has = (property: string): boolean => hasProperty(weapon, property);
  const ranged = weapon.system.kind === "ranged";
  const twoWays = has("versatile") || has("double");
  const isWhole = owner !== null && isPrinted(weapon.system.damage, owner);
  const basics = ["kind", "damage", twoWays && "secondDamage", "damageType", "properties"];
  const printed = ["overrides.attack", !isWhole && "overrides.damage", "multiattack"];
  return {
    // Whoever types an NPC's weapon has a stat block in front of them.
    ...(owner?.printedDamage ? { printedWeapon: basics, printed } : { weapon: basics }),
    range: [...(ranged || has("thrown") ? ["range.normal", "range.long"] : []), ranged && "shots"],
    handling: ["minimum", "proficient", "equipped", twoWays && "twoHands"],
    bonuses: [
      "attackBonus",
      !isWhole && "damageBonus",
      "criticalRange",
      (has("stun") || has("autofire")) && "difficulty",
    ],
    extra: ["extraDamage", "extraType"],
    printed,
  };
}

function armorOutline({ system }: ItemOf<"Armor">): Outline {
  const suit = system.kind !== "shield";
  return {
    armor: ["kind", "armorClass", suit && "maxDexterity", "minimumStrength"],
    wearing: ["proficient", "equipped", "resistances"],
  };
}

function effectOutline(item: Usable, fields: Fields): Outline {
  const { kind, delivery, activation, area, condition, damage, healing, temporary } = item.system;
  const saves = delivery === "save";
  const sized = area.shape !== "none";
  const afflicts = condition.id !== "none";
  const difficulty = fields.at("difficulty", { placeholder: localize("FIFTH.Sheet.usual") });
  return {
    delivery: [
      "delivery",
      "ability",
      ...(saves || condition.repeatsSave ? ["save", difficulty] : []),
      saves && damage !== "" && "halfOnSave",
      saves && "fear",
    ],
    reach: [
      // A grenade goes as far as its thrower can throw.
      kind !== "grenade" && "range",
      "area.shape",
      sized && "area.size",
      (area.shape === "line" || area.shape === "rectangle") && "area.width",
      sized && "area.spreads",
    ],
    dice: [
      "damage",
      damage !== "" && "damageType",
      "healing",
      ...(damage || healing ? [isKind(item, "Power") && "perLevel", "addsAbility"] : []),
    ],
    condition: [
      "condition.id",
      afflicts && "condition.level",
      "condition.duration",
      condition.duration === "rounds" && "condition.rounds",
      ...(afflicts ? ["condition.damage", "condition.repeatsSave"] : []),
    ],
    other: [
      "temporary.amount",
      temporary.amount !== "" && "temporary.pool",
      "push",
      "movement",
      activation === "reaction" && "reduction",
    ],
  };
}
