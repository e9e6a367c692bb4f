import * as v from "valibot";
import { type Ref, refSchema } from "../core/intent.ts";
import { declareStep, type Step } from "../core/steps.ts";
import { afterEncounter } from "../core/timed.ts";
import { type Held, heldSchema } from "./held.ts";
import type { FifthActor } from "./types.ts";

/** Adds and ends conditions. Its code is in `steps/change.ts`, since what it sets off ends conditions too. */
export const changeConditions = declareStep("change", {
  actor: refSchema,
  add: v.array(heldSchema),
  lift: v.array(v.object({ id: v.string(), other: v.optional(refSchema) })),
  quiet: v.optional(v.boolean()),
});

export function give(actor: Ref, ...add: Held[]): Step {
  return changeConditions({ actor, add, lift: [] });
}

/** Ends a condition: all of it, or only what concerns `other`. */
export function lift(actor: Ref, id: string, other?: Ref): Step {
  return changeConditions({ actor, add: [], lift: [{ id, other }] });
}

/** Ends whatever lasts no longer than an encounter. */
export function liftAfterEncounter({ ref, system }: FifthActor): Step[] {
  const lasting = afterEncounter(system.conditions);
  return system.conditions
    .filter((each) => !lasting.includes(each))
    .map(({ id, other }) => lift(ref, id, other));
}

/** Ends what was timed by an earlier fight, which someone left before it was over. */
export function liftLeftovers({ ref, system }: FifthActor): Step[] {
  return system.conditions
    .filter(({ ends, since }) => ends !== "removed" && since > 0)
    .map(({ id, other }) => lift(ref, id, other));
}
