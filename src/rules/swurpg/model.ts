import * as v from "valibot";
import { boolean, choice, group, options } from "../core/schema.ts";
import { BOOKKEEPING } from "../fifth/edition.ts";
import { fifthRulesetModel } from "../fifth/model.ts";
import { CONDITIONS } from "./conditions.ts";
import { swurpgEdition } from "./edition.ts";
import { TERMS } from "./terms.ts";

const RULINGS = {
  ...BOOKKEEPING,
  diagonals: choice(options("FIFTH.Diagonals", ["single", "alternate"])),
  fixedBleeding: boolean(),
  stabilizeDc: choice(options("SWURPG.Difficulty", ["25", "20", "15", "10"])),
};

export const swurpgModel = fifthRulesetModel({
  terms: TERMS,
  conditions: CONDITIONS,
  rulings: RULINGS,
  settingsSchema: v.pipe(
    group(RULINGS),
    v.transform((chosen) => ({
      ...chosen,
      countAmmunition: false,
      edition: swurpgEdition(chosen),
    })),
  ),
});
