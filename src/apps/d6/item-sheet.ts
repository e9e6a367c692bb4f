import { ItemModel } from "../../data/item-model.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";

/** The sections of each type's sheet, and the fields in them. */
const SECTIONS: Record<string, Record<string, string[]>> = {
  d6Weapon: {
    weapon: ["kind", "skill", "ownSkill", "damage", "addsStrength", "equipped"],
    close: ["difficulty"],
    range: ["range"],
    thrown: ["blastRadius", "quantity"],
  },
  d6Armor: { armor: ["code", "equipped"] },
  d6Equipment: { equipment: ["quantity", "medpac"] },
};

export class D6ItemSheet extends BladeItemSheet {
  protected sections(model: ItemModel): SectionView[] {
    const fields = new Fields(model, this.id, "D6.Field");
    return Object.entries(SECTIONS[this.document.type] ?? {}).map(([id, paths]) =>
      fields.section(`D6.Section.${id}`, paths),
    );
  }
}
