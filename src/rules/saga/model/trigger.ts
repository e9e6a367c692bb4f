import { EFFECT_KINDS } from "../../core/effects.ts";
import {
  boolean,
  choice,
  group,
  list,
  options,
  type Stored,
  tag,
  type ValueOf,
  variant,
} from "../../core/schema.ts";
import { modifierSchema, PASSIVE_KINDS } from "./effects.ts";
import { whenSchema } from "./facts.ts";
import { LIMITS } from "./periods.ts";
import { checkSchema, descriptorsSchema, REACH_FIELDS, RESULT_FIELDS } from "./results.ts";

/** What can happen to a trigger's owner. Most have someone on the other end, who is then its target. */
const TRIGGER_EVENTS = options("SAGA.TriggerEvent", [
  "hits",
  "misses",
  "attacks",
  "dropsFoe",
  "isHit",
  "isMissed",
  "isDamaged",
  "allyFalls",
  "tumblesPast",
  "secondWind",
]);

export type TriggerEvent = ValueOf<typeof TRIGGER_EVENTS>;

/** An activation with no button: something that happens sets it off. */
export const triggerSchema = group({
  kind: tag("trigger"),
  on: choice(TRIGGER_EVENTS),
  when: whenSchema,
  /** Its owner is asked even if it costs nothing and there is nobody to pick. */
  asks: boolean(),
  ...LIMITS,
  check: checkSchema,
  who: choice(
    options("SAGA.Audience", ["self", "target", "ally", "allies", "selfAndAllies", "foes"]),
  ),
  ...REACH_FIELDS,
  needsSight: boolean(true),
  descriptors: descriptorsSchema,
  results: list(group(RESULT_FIELDS)),
});

export type Trigger = Stored<typeof triggerSchema>;

/** What a timed effect does, or what a power or an activation bestows. */
export const effectSchema = variant(EFFECT_KINDS, [
  modifierSchema,
  ...PASSIVE_KINDS,
  triggerSchema,
]);
