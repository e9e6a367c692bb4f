import * as v from "valibot";
import { refSchema } from "../../core/intent.ts";
import { placeSchema } from "../../core/place.ts";

/** Opposed Pilot checks between two vehicles, and what the first of them is after. */
export const contestSchema = v.object({
  vehicle: refSchema,
  rival: refSchema,
  aim: v.picklist(["engage", "attack", "leave", "chase"]),
  /** Where a vehicle that was caught in passing goes back to. */
  stop: v.optional(placeSchema),
});
export type Contest = v.InferOutput<typeof contestSchema>;

/** What a body deals to whatever it runs into. Only an obstacle has no actor. */
export const bodySchema = v.object({
  actor: v.nullable(refSchema),
  dice: v.number(),
  strength: v.number(),
});
export type CollidingBody = v.InferOutput<typeof bodySchema>;

export const crashSchema = v.object({
  vehicle: refSchema,
  other: bodySchema,
  /** The vehicle whose pilot may try to avoid it. */
  dodger: v.nullable(refSchema),
  half: v.boolean(),
  double: v.boolean(),
});
export type Crash = v.InferOutput<typeof crashSchema>;
