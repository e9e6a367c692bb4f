import * as v from "valibot";
import { placeSchema } from "../../core/place.ts";

const actor = v.string();
/** Opposed Pilot checks between two vehicles, and what the first of them is after. */
export const contestSchema = v.object({
  vehicle: actor,
  rival: actor,
  aim: v.picklist(["engage", "attack", "leave", "chase"]),
  /** Where a vehicle that was caught in passing goes back to. */
  stop: v.optional(placeSchema),
});
export type Contest = v.InferOutput<typeof contestSchema>;

/** What a body deals to whatever it runs into. Only an obstacle has no actor. */
export const bodySchema = v.object({
  actor: v.nullable(actor),
  dice: v.number(),
  strength: v.number(),
});
export type CollidingBody = v.InferOutput<typeof bodySchema>;

export const crashSchema = v.object({
  vehicle: actor,
  other: bodySchema,
  /** The vehicle whose pilot may try to avoid it. */
  dodger: v.nullable(actor),
  half: v.boolean(),
  double: v.boolean(),
});
export type Crash = v.InferOutput<typeof crashSchema>;
