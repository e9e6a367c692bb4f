import * as v from "valibot";
import type { EffectChange } from "../rules/core/bonuses.ts";
import { generation } from "./system.ts";

/** v13 stores a change's place in this list, and v14 the word. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const changesSchema = v.fallback(
  v.array(
    v.object({
      key: v.fallback(v.string(), ""),
      value: v.pipe(
        v.fallback(v.union([v.string(), v.number(), v.boolean()]), ""),
        v.transform(String),
      ),
      type: v.optional(v.string()),
      mode: v.fallback(v.number(), 2),
    }),
  ),
  [],
);

/** An effect's changes as they were typed. v14 keeps them under `system`. */
export function changesOf({ _source }: ActiveEffect.Implementation): EffectChange[] {
  const stored: unknown = foundry.utils.getProperty(
    _source,
    generation() >= 14 ? "system.changes" : "changes",
  );
  return v
    .parse(changesSchema, stored)
    .map(({ key, value, type, mode }) => ({ key, value, type: type ?? MODES[mode] ?? "" }));
}
