import type { RulesetModel } from "../rules/core/ruleset.ts";
import type { Field } from "../rules/core/schema.ts";
import { storedFields, type DataSchema } from "./fields.ts";
import { ItemModel } from "./item-model.ts";

/** A data model for each of a ruleset's item types. They differ only in their fields. */
export function itemModels(ruleset: RulesetModel): Record<string, typeof ItemModel> {
  const modelOf = (layout: Field<object>): typeof ItemModel =>
    class extends ItemModel {
      static override defineSchema(): DataSchema {
        return storedFields(layout);
      }

      get ruleset(): RulesetModel {
        return ruleset;
      }

      get layout(): Field<object> {
        return layout;
      }
    };
  const types = Object.entries(ruleset.itemTypes);
  return Object.fromEntries(types.map(([type, layout]) => [type, modelOf(layout)]));
}
