import * as v from "valibot";
import { type Hazard, sufferedSchema } from "../model/hazard.ts";

/** The compendium's Vacuum, for those who are thrown out of a ship in space. */
export const VACUUM: Hazard = v.parse(sufferedSchema, {
  name: "Vacuum",
  attack: 20,
  damage: "1d6",
  hitSteps: 2,
  missDamage: "none",
  missSteps: 1,
  hitsUnconscious: true,
  livingOnly: true,
  repeats: true,
  escape: "leave",
  persistent: true,
});
