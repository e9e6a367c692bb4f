import type { Ruleset } from "../../src/rules/core/ruleset.ts";
import type { Field } from "../../src/rules/core/schema.ts";
import { d6 } from "../../src/rules/d6/index.ts";
import { sagaFantasy } from "../../src/rules/saga-fantasy/index.ts";
import { saga } from "../../src/rules/saga/index.ts";
import { sw5e } from "../../src/rules/sw5e/index.ts";
import { swurpg } from "../../src/rules/swurpg/index.ts";
import { FORMAT } from "../../src/data/migrations/migrate.ts";

export const RULESETS: Ruleset[] = [saga, sagaFantasy, sw5e, swurpg, d6];

export interface StoredType {
  type: string;
  ruleset: Ruleset;
  schema: Field<object>;
}

export const STORED_TYPES: Record<"Actor" | "Item", StoredType[]> = {
  Actor: RULESETS.flatMap((ruleset) =>
    Object.entries(ruleset.actorTypes).map(([type, { schema }]) => ({ type, ruleset, schema })),
  ),
  Item: RULESETS.flatMap((ruleset) =>
    Object.entries(ruleset.itemTypes).map(([type, schema]) => ({ type, ruleset, schema })),
  ),
};

/** What the data models add to every ruleset's schema. */
export const COMMON_FIELDS = { format: FORMAT, receipts: [] };
