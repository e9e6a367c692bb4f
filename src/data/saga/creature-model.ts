import type { RulesetModel } from "../../rules/core/ruleset.ts";
import type { Field } from "../../rules/core/schema.ts";
import { sagaModel } from "../../rules/saga/model.ts";
import {
  type Creature,
  creatureSchema,
  objectSchema,
  vehicleSchema,
} from "../../rules/saga/model/creature.ts";
import type { Saga } from "../../rules/saga/model/types.ts";
import { ActorModel } from "../actor-model.ts";
import { type DataSchema, storedFields } from "../fields.ts";

/** A Saga character or NPC. */
export class CreatureModel extends ActorModel<Saga> {
  static override defineSchema(): DataSchema {
    return storedFields(creatureSchema);
  }

  get ruleset(): RulesetModel<Saga> {
    return sagaModel;
  }

  get layout(): Field<Creature> {
    return creatureSchema;
  }
}

export class ObjectModel extends CreatureModel {
  static override defineSchema(): DataSchema {
    return storedFields(objectSchema);
  }

  override get layout(): Field<Creature> {
    return objectSchema;
  }
}

export class VehicleModel extends CreatureModel {
  static override defineSchema(): DataSchema {
    return storedFields(vehicleSchema);
  }

  override get layout(): Field<Creature> {
    return vehicleSchema;
  }
}
