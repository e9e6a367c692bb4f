import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { isRecord } from "../rules/core/records.ts";

const poolSchema = v.object({ value: v.number(), max: v.number() });
type Pool = v.InferOutput<typeof poolSchema>;

/** Hit points, shields, or whatever else a ruleset shows on a token's bars. */
export function poolOf({ stored, ruleset }: ActorModel, name: string): Pool | null {
  const pool = isRecord(stored) && ruleset.pools.includes(name) ? stored[name] : null;
  return v.is(poolSchema, pool) ? pool : null;
}

/** When an update changes a pool's maximum alone, a full pool stays full and none overflows. */
export function followMaximums(model: ActorModel, update: object): void {
  for (const name of model.ruleset.pools) {
    const pool = poolOf(model, name);
    const changed: unknown = foundry.utils.getProperty(update, `system.${name}`);
    if (!pool || !isRecord(changed) || typeof changed.max !== "number") continue;
    const wasFull = pool.value === pool.max;
    changed.value ??= wasFull ? changed.max : Math.min(pool.value, changed.max);
  }
}
