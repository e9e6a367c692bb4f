import { swurpg } from "../../rules/swurpg/index.ts";
import { TERMS } from "../../rules/swurpg/terms.ts";
import { fifthGame } from "../fifth/game.ts";

// prettier-ignore
const UNUSED_FIELDS = [
  "nature", "hover", "reactions", "criticalRange", "temporary.pool",
  "range.normal", "range.long", "shots", "minimum", "minimumStrength",
  "level", "condition.level", "castingAbility.tech",
];

export const SWURPG_GAME = fifthGame(swurpg, TERMS, UNUSED_FIELDS);
