import type { RulesetModel } from "../../rules/core/ruleset.ts";
import type { Field } from "../../rules/core/schema.ts";
import {
  fantasyCreatureSchema,
  fantasyNpcSchema,
  type FantasyCreature,
} from "../../rules/saga-fantasy/creature.ts";
import { sagaFantasyModel } from "../../rules/saga-fantasy/model.ts";
import type { Fantasy } from "../../rules/saga-fantasy/types.ts";
import { ActorModel } from "../actor-model.ts";
import { storedFields, type DataSchema } from "../fields.ts";

/** A Saga fantasy character. */
export class FantasyModel extends ActorModel<Fantasy> {
  static override defineSchema(): DataSchema {
    return storedFields(fantasyCreatureSchema);
  }

  get ruleset(): RulesetModel<Fantasy> {
    return sagaFantasyModel;
  }

  get layout(): Field<FantasyCreature> {
    return fantasyCreatureSchema;
  }
}

export class FantasyNpcModel extends FantasyModel {
  static override defineSchema(): DataSchema {
    return storedFields(fantasyNpcSchema);
  }

  override get layout(): Field<FantasyCreature> {
    return fantasyNpcSchema;
  }
}
