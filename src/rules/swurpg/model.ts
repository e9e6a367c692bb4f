import * as v from "valibot";
import { boolean, choice, group, options } from "../core/schema.ts";
import { UNARMED } from "../fifth/derive/attacks.ts";
import { BOOKKEEPING, type EditionModel } from "../fifth/edition.ts";
import { hasProperty } from "../fifth/items.ts";
import { fifthRulesetModel } from "../fifth/model.ts";
import { modifier } from "../fifth/words.ts";
import { CONDITIONS, conditionsWith } from "./conditions.ts";
import { TERMS } from "./terms.ts";

const RULINGS = {
  ...BOOKKEEPING,
  diagonals: choice(options("FIFTH.Diagonals", ["single", "alternate"])),
  fixedBleeding: boolean(),
  stabilizeDc: choice(options("SWURPG.Difficulty", ["25", "20", "15", "10"])),
};

function editionWith(fixedBleeding: boolean): EditionModel {
  return {
    terms: TERMS,
    conditions: fixedBleeding ? conditionsWith("4") : CONDITIONS,
    initiativeAddsProficiency: true,
    armorBonus: (printed) => printed,
    addsAbilityToDamage: ({ system }, melee) => melee || system.damageType === "kinetic",
    attackAbilities: (weapon, melee) =>
      !melee
        ? ["dex"]
        : hasProperty(weapon, "finesse") || weapon.id === UNARMED
          ? ["str", "dex"]
          : ["str"],
    forceAbilities: ["wis"],
    pointsFor: () => 0,
    throwingRange: () => 30,
    medpac: () => ({ dice: [{ count: 2, sides: 4 }], bonus: modifier("medpac", 2), least: 0 }),
  };
}

export const settingsSchema = v.pipe(
  group(RULINGS),
  v.transform((chosen) => ({
    ...chosen,
    countAmmunition: false,
    edition: editionWith(chosen.fixedBleeding),
  })),
);

export const swurpgModel = fifthRulesetModel({
  terms: TERMS,
  conditions: CONDITIONS,
  rulings: RULINGS,
  settingsSchema,
});
