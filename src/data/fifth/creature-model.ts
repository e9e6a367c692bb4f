import type { RulesetModel } from "../../rules/core/ruleset.ts";
import type { Field } from "../../rules/core/schema.ts";
import { type Creature, creatureSchema } from "../../rules/fifth/creature.ts";
import type { Terms } from "../../rules/fifth/terms.ts";
import type { FifthModelTypes } from "../../rules/fifth/types.ts";
import { ActorModel } from "../actor-model.ts";
import { type DataSchema, storedFields } from "../fields.ts";

/** A character or an NPC of SW5e or SWURPG. */
export abstract class FifthModel extends ActorModel<FifthModelTypes> {}

export function fifthModel(
  ruleset: RulesetModel<FifthModelTypes>,
  terms: Terms,
  hero: boolean,
): typeof FifthModel {
  const layout = creatureSchema(terms, hero);
  return class extends FifthModel {
    static override defineSchema(): DataSchema {
      return storedFields(layout);
    }

    get ruleset(): RulesetModel<FifthModelTypes> {
      return ruleset;
    }

    get layout(): Field<Creature> {
      return layout;
    }
  };
}
