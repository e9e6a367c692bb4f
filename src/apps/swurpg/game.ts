import { swurpgModel } from "../../rules/swurpg/model.ts";
import { TERMS } from "../../rules/swurpg/terms.ts";
import { fifthGame } from "../fifth/game.ts";
import type { Game } from "../game.ts";

// prettier-ignore
const UNUSED_FIELDS = [
  "nature", "hover", "reactions", "criticalRange", "temporary.pool",
  "range.normal", "range.long", "shots", "minimum", "minimumStrength",
  "level", "condition.level", "castingAbility.tech",
];

export const SWURPG_GAME: Game = {
  ...fifthGame(swurpgModel, TERMS, UNUSED_FIELDS),
  load: async () => (await import("../../rules/swurpg/index.ts")).swurpg,
};
