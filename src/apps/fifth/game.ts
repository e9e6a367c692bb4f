import { fifthModel } from "../../data/fifth/creature-model.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import type { Terms } from "../../rules/fifth/terms.ts";
import type { Fifth } from "../../rules/fifth/types.ts";
import type { Game } from "../game.ts";
import { FifthSheet } from "./creature-sheet.ts";
import { FifthItemSheet } from "./item-sheet.ts";

export function fifthGame(ruleset: Ruleset<Fifth>, terms: Terms): Game {
  const model = fifthModel(ruleset, terms);
  return {
    ruleset,
    actors: {
      [`${terms.id}Character`]: { model, sheet: FifthSheet },
      [`${terms.id}Npc`]: { model, sheet: FifthSheet },
    },
    itemSheet: FifthItemSheet,
    partials: [],
  };
}
