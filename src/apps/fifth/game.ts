import { fifthModel } from "../../data/fifth/creature-model.ts";
import { rulingsFor } from "../../data/settings.ts";
import type { RulesetModel } from "../../rules/core/ruleset.ts";
import { FEET_PER_SQUARE, type Terms } from "../../rules/fifth/terms.ts";
import type { FifthModelTypes } from "../../rules/fifth/types.ts";
import type { Game } from "../game.ts";
import { FIFTH_PARTIALS, FifthSheet } from "./creature-sheet.ts";
import { FifthItemSheet } from "./item-sheet.ts";

/** The two games store the same fields. Each names those that it has no use for, to hide them. */
export function fifthGame(
  ruleset: RulesetModel<FifthModelTypes>,
  terms: Terms,
  unused: string[],
): Omit<Game, "load"> {
  class FifthCharacterSheet extends FifthSheet {
    static override DEFAULT_OPTIONS = { position: { width: 860, height: 740 } };
    protected readonly unused = unused;
  }

  class FifthNpcSheet extends FifthSheet {
    static override DEFAULT_OPTIONS = {
      classes: ["bb-compact"],
      position: { width: 580, height: 720 },
    };
    protected readonly unused = unused;
  }

  class FifthOwnItemSheet extends FifthItemSheet {
    protected readonly unused = unused;
    protected readonly schema = ruleset.itemSchema;
  }

  return {
    ruleset,
    actors: {
      [`${terms.id}Character`]: {
        model: fifthModel(ruleset, terms, true),
        sheet: FifthCharacterSheet,
      },
      [`${terms.id}Npc`]: { model: fifthModel(ruleset, terms, false), sheet: FifthNpcSheet },
    },
    itemSheet: FifthOwnItemSheet,
    partials: FIFTH_PARTIALS,
    ruler: {
      square: { distance: FEET_PER_SQUARE, units: "ft" },
      diagonals: () => rulingsFor(ruleset).diagonals,
    },
  };
}
