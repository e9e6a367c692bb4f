import * as v from "valibot";
import { boolean, choice, group, options } from "../core/schema.ts";
import { BOOKKEEPING, type EditionModel } from "../fifth/edition.ts";
import { hasProperty } from "../fifth/items.ts";
import { fifthRulesetModel } from "../fifth/model.ts";
import { abilityModifier } from "../fifth/words.ts";
import { CONDITIONS } from "./conditions.ts";
import { TERMS } from "./terms.ts";

const RULINGS = {
  ...BOOKKEEPING,
  countAmmunition: boolean(true),
  diagonals: choice(options("FIFTH.Diagonals", ["alternate", "single"])),
  strayShots: boolean(),
};

const EDITION: EditionModel = {
  terms: TERMS,
  conditions: CONDITIONS,
  initiativeAddsProficiency: false,
  armorBonus: (printed) => Math.max(0, printed - 10),
  addsAbilityToDamage: () => true,
  attackAbilities: (weapon) =>
    hasProperty(weapon, "finesse")
      ? ["str", "dex"]
      : [weapon.system.kind === "melee" ? "str" : "dex"],
  forceAbilities: ["wis", "cha"],
  pointsFor: (level) => (level > 0 ? level + 1 : 0),
  throwingRange: (strength) => 30 + 5 * strength,
  medpac: ({ system, stats }) => ({
    dice: [{ count: 1, sides: system.hitDice.sides }],
    bonus: abilityModifier("con", stats.modifiers.con),
    least: 1,
  }),
};

export const settingsSchema = v.pipe(
  group(RULINGS),
  v.transform((chosen) => ({ ...chosen, edition: EDITION })),
);

export const sw5eModel = fifthRulesetModel({
  terms: TERMS,
  conditions: CONDITIONS,
  rulings: RULINGS,
  settingsSchema,
});
