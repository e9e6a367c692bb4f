import * as v from "valibot";
import type { ActorModel } from "../data/actor-model.ts";
import { rulingsFor } from "../data/settings.ts";
import { applyChanges, diff, valueAt } from "../rules/core/changes.ts";
import { isRecord } from "../rules/core/records.ts";

export const poolSchema = v.object({ value: v.number(), max: v.number() });
type Pool = v.InferOutput<typeof poolSchema>;

/** Hit points, shields, or whatever else a ruleset shows on a token's bars. */
export function poolOf({ stored, ruleset }: ActorModel, name: string): Pool | null {
  const pool = isRecord(stored) && ruleset.pools.includes(name) ? stored[name] : null;
  return v.is(poolSchema, pool) ? pool : null;
}

/** Under a new maximum a full pool stays full, and none overflows. */
export function valueUnder(max: number, pool: Pool): number {
  return pool.value === pool.max ? max : Math.min(pool.value, max);
}

/** Adds the new value to an update that changes a pool's maximum alone. */
export function followMaximums(model: ActorModel, update: object): void {
  const { getProperty, setProperty } = foundry.utils;
  const after = storedAfter(model, getProperty(update, "system"));
  for (const name of model.ruleset.pools) {
    const [pool, max] = [poolOf(model, name), valueAt(after, [name, "max"])];
    const path = `system.${name}.value`;
    if (!pool || typeof max !== "number" || max === pool.max) continue;
    if (getProperty(update, path) !== undefined) continue;
    setProperty(update, path, valueUnder(max, pool));
  }
}

/** A derived maximum can follow from any field, so it is derived afresh from the changed data. */
function storedAfter(model: ActorModel, changed: unknown): unknown {
  const { ruleset, layout, gear, _source } = model;
  if (!ruleset.withMaximums || !isRecord(changed)) return changed;
  const merged = applyChanges(_source, diff(_source, changed));
  const { success, output } = v.safeParse(layout, merged);
  return success
    ? ruleset.withMaximums(
        output,
        ruleset.derive(model.withEffects(output), gear, rulingsFor(ruleset)),
      )
    : changed;
}
