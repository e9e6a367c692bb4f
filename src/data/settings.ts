import * as v from "valibot";
import { SYSTEM_ID } from "../host/system.ts";
import type { RulesetModel, RulesetTypes } from "../rules/core/ruleset.ts";

export function rulingKey(ruleset: RulesetModel, id: string): `ruling-${string}` {
  return `ruling-${ruleset.id}-${id}`;
}

/** The world's settings for one ruleset, as its rules take them. */
export function rulingsFor<T extends RulesetTypes>(ruleset: RulesetModel<T>): T["settings"] {
  const values = ruleset.settings.map(({ id }) => [
    id,
    game.settings.get(SYSTEM_ID, rulingKey(ruleset, id)),
  ]);
  return v.parse(ruleset.settingsSchema, Object.fromEntries(values));
}
