import type { ItemModel } from "../../data/item-model.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";

/** The sections of each type's sheet, and the fields in them. */
const SECTIONS: Record<string, Record<string, string[]>> = {
  weapon: {
    weapon: ["kind", "group", "size", "damage", "otherEnd", "types"],
    stun: ["stun", "stunDamage", "stunRange"],
    range: ["range", "extraReach"],
    area: ["autofire", "area", "areaSize"],
    ammunition: ["shots", "ammunition"],
    handling: [
      "kept",
      "stock",
      "equipped",
      "twoHands",
      "carbine",
      "throwable",
      "improvised",
      "familiar",
    ],
    bonuses: ["attackBonus", "damageBonus", "overrides"],
    wear: ["hpLost", "step"],
  },
  armor: { armor: ["weight", "reflex", "fortitude", "maxDexterity", "equipped"] },
  equipment: {
    equipment: ["quantity", "ammunition", "equipped"],
    device: ["size", "hpLost", "step", "usedFor"],
  },
  class: { class: ["levels", "baseAttack", "heroic"], classBonuses: ["defenses"] },
  feat: { grants: ["weaponGroup", "proficiencies", "traits"] },
  talent: { grants: ["weaponGroup", "proficiencies", "traits"] },
};

export class SagaItemSheet extends BladeItemSheet {
  protected sections(model: ItemModel): SectionView[] {
    const fields = new Fields(model, this.id, "SAGA.Field");
    const sections = { ...SECTIONS[this.document.type], effects: ["effects"] };
    return Object.entries(sections).map(([id, paths]) =>
      fields.section(`SAGA.Section.${id}`, paths),
    );
  }
}
