import type { RulesetModel } from "../../rules/core/ruleset.ts";
import type { Field } from "../../rules/core/schema.ts";
import { creatureSchema, type Creature } from "../../rules/fifth/creature.ts";
import type { Terms } from "../../rules/fifth/terms.ts";
import type { Fifth } from "../../rules/fifth/types.ts";
import { ActorModel } from "../actor-model.ts";
import { storedFields, type DataSchema } from "../fields.ts";

/** A character or an NPC of SW5e or SWURPG. */
export abstract class FifthModel extends ActorModel<Fifth> {}

export function fifthModel(
  ruleset: RulesetModel<Fifth>,
  terms: Terms,
  hero: boolean,
): typeof FifthModel {
  const layout = creatureSchema(terms, hero);
  return class extends FifthModel {
    static override defineSchema(): DataSchema {
      return storedFields(layout);
    }

    get ruleset(): RulesetModel<Fifth> {
      return ruleset;
    }

    get layout(): Field<Creature> {
      return layout;
    }
  };
}
