import type { ItemModel } from "../../data/item-model.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";
import { FIELD_LABELS } from "./labels.ts";

/** The sections of each type's sheet, and the fields in them. */
const SECTIONS: Record<string, Record<string, string[]>> = {
  fantasyWeapon: {
    weapon: ["kind", "grip", "madeFor", "damage", "damageType", "nonlethal", "qualities"],
    range: ["range", "extraReach", "shots"],
    handling: ["kept", "equipped", "throwable"],
    bonuses: ["attackBonus", "damageBonus", "overrides"],
    affliction: ["affliction"],
    wear: ["hpLost", "step"],
    effects: ["effects"],
  },
  fantasyArmor: {
    armor: ["weight", "reflex", "maxDexterity", "equipped"],
    wear: ["hpLost", "step"],
    effects: ["effects"],
  },
  fantasyGear: {
    gear: ["quantity", "size", "equipped"],
    wear: ["hpLost", "step"],
    effects: ["effects"],
  },
  fantasyFeat: { grants: ["traits"], effects: ["effects"] },
  fantasySpell: {
    casting: ["cost", "defense", "attackBonus", "resistible"],
    reach: ["range", "area", "areaSize"],
    damage: ["damage", "damageType", "nonlethal"],
    affliction: ["affliction"],
    healing: ["healing", "restores"],
    lasting: ["rounds", "resizes", "resizingStacks", "effects"],
  },
};

export class FantasyItemSheet extends BladeItemSheet {
  protected sections(model: ItemModel): SectionView[] {
    const fields = new Fields(model, this.id, FIELD_LABELS);
    return Object.entries(SECTIONS[this.document.type] ?? {}).map(([id, paths]) =>
      fields.section(`FANTASY.Section.${id}`, paths),
    );
  }
}
