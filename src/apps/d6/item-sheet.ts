import * as v from "valibot";
import type { ItemModel } from "../../data/item-model.ts";
import { itemSchema, type D6Item } from "../../rules/d6/items.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";

export class D6ItemSheet extends BladeItemSheet {
  protected sections(model: ItemModel): SectionView[] {
    const { name, type } = this.document;
    const item = v.parse(itemSchema, { id: "", img: "", name, type, system: model.stored });
    const fields = new Fields(model, this.id, "D6.Field");
    return Object.entries(outlineOf(item)).map(([id, paths]) =>
      fields.section(`D6.Section.${id}`, paths),
    );
  }
}

/** For each section, its fields. A weapon has only those that its kind uses. */
function outlineOf({ type, system }: D6Item): Record<string, string[]> {
  if (type === "d6Armor") return { armor: ["code", "equipped"] };
  if (type === "d6Equipment") return { equipment: ["quantity", "medpac"] };
  const close = system.kind === "close";
  const counted = system.kind === "thrown" ? ["quantity"] : [];
  return {
    weapon: ["kind", "skill", "ownSkill", "damage", ...counted, "addsStrength", "equipped"],
    ...(close ? { close: ["difficulty"] } : { range: ["range"] }),
    ...((!close || system.blastRadius > 0) && { blast: ["blastRadius"] }),
  };
}
