import * as v from "valibot";
import type { ItemModel } from "../../data/item-model.ts";
import { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import {
  type FantasyItem,
  fantasyItemSchema,
  type FantasyWeapon,
  type Spell,
} from "../../rules/saga-fantasy/items.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import { BladeItemSheet } from "../sheets/item-sheet.ts";
import { FIELD_LABELS } from "./labels.ts";

/** For each section, its fields. `false` stands where one does not apply. */
type Outline = Record<string, (string | false)[]>;

const CARRIED: Outline = { wear: ["hpLost", "step"], effects: ["effects"] };

/** A field appears once the choice that gives it a meaning has been made. */
export class FantasyItemSheet extends BladeItemSheet {
  protected sections(model: ItemModel): SectionView[] {
    const { name, type } = this.document;
    const item = v.parse(fantasyItemSchema, { id: "", img: "", name, type, system: model.stored });
    const fields = new Fields(model, this.id, FIELD_LABELS);
    const owner = this.document.parent?.system;
    const isPrinted = owner instanceof FantasyModel && owner.stored.printedDamage;
    return Object.entries(outlineOf(item)).map(([id, paths]) =>
      fields.section(
        `FANTASY.Section.${id === "weapon" && isPrinted ? "printedWeapon" : id}`,
        paths.filter((path) => path !== false),
      ),
    );
  }
}

function outlineOf({ type, system }: FantasyItem): Outline {
  switch (type) {
    case "fantasyWeapon":
      return weaponOutline(system);
    case "fantasyArmor":
      return { armor: ["weight", "reflex", "maxDexterity", "equipped"], ...CARRIED };
    case "fantasyGear":
      return { gear: ["quantity", "size", "equipped"], ...CARRIED };
    case "fantasyFeat":
      return { effects: ["effects"] };
    case "fantasySpell":
      return spellOutline(system);
  }
}

function weaponOutline({ kind, shots, affliction }: FantasyWeapon["system"]): Outline {
  const melee = kind === "melee";
  return {
    weapon: ["kind", "grip", "madeFor", "damage", "damageType", "nonlethal", "qualities"],
    ...((!melee || shots.max > 0) && { range: ["range", "shots"] }),
    handling: ["kept", melee && "extraReach", "equipped", "throwable"],
    bonuses: ["attackBonus", "damageBonus", "overrides"],
    affliction: [affliction.dice ? "affliction" : "affliction.dice"],
    ...CARRIED,
  };
}

function spellOutline({ defense, area, damage, affliction, resizes }: Spell["system"]): Outline {
  return {
    casting: ["cost", "defense", defense !== "none" && "attackBonus", "resistible"],
    reach: ["range", "area", area !== "none" && "areaSize"],
    damage: damage ? ["damage", "damageType", "nonlethal"] : ["damage"],
    affliction: [affliction.dice ? "affliction" : "affliction.dice"],
    healing: ["healing", "restores"],
    lasting: ["rounds", "resizes", resizes !== "none" && "resizingStacks", "effects"],
  };
}
