import * as v from "valibot";
import type { RulesetModel } from "../rules/core/ruleset.ts";
import type { Field } from "../rules/core/schema.ts";
import type { DataSchema } from "./fields.ts";
import { startLoading } from "./loading.ts";
import { migrated } from "./migrations/migrate.ts";

/** An item's stored data. What it does is derived by the actor that has it. */
export abstract class ItemModel extends foundry.abstract.TypeDataModel<
  DataSchema,
  Item.Implementation
> {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return migrated("Item", super.migrateData(source));
  }

  abstract get ruleset(): RulesetModel;
  abstract get layout(): Field<object>;

  override prepareDerivedData(): void {
    startLoading(this.ruleset.id);
  }

  /** The stored data as the rules read it. */
  get stored(): object {
    return v.parse(this.layout, this._source);
  }
}
