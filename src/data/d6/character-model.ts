import type { RulesetModel } from "../../rules/core/ruleset.ts";
import type { Field } from "../../rules/core/schema.ts";
import { characterSchema, type Character } from "../../rules/d6/character.ts";
import { d6Model } from "../../rules/d6/model.ts";
import type { D6 } from "../../rules/d6/types.ts";
import { ActorModel } from "../actor-model.ts";
import { storedFields, type DataSchema } from "../fields.ts";

/** A D6 character or NPC. */
export class CharacterModel extends ActorModel<D6> {
  static override defineSchema(): DataSchema {
    return storedFields(characterSchema);
  }

  get ruleset(): RulesetModel<D6> {
    return d6Model;
  }

  get layout(): Field<Character> {
    return characterSchema;
  }
}
