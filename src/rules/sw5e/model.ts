import * as v from "valibot";
import { boolean, choice, group, options } from "../core/schema.ts";
import { BOOKKEEPING } from "../fifth/edition.ts";
import { fifthRulesetModel } from "../fifth/model.ts";
import { CONDITIONS } from "./conditions.ts";
import { sw5eEdition } from "./edition.ts";
import { TERMS } from "./terms.ts";

const RULINGS = {
  ...BOOKKEEPING,
  countAmmunition: boolean(true),
  diagonals: choice(options("FIFTH.Diagonals", ["alternate", "single"])),
  strayShots: boolean(),
};

export const sw5eModel = fifthRulesetModel({
  terms: TERMS,
  conditions: CONDITIONS,
  rulings: RULINGS,
  settingsSchema: v.pipe(
    group(RULINGS),
    v.transform((chosen) => ({ ...chosen, edition: sw5eEdition(chosen) })),
  ),
});
