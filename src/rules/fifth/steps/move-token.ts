import { refSchema } from "../../core/intent.ts";
import { placeSchema } from "../../core/place.ts";
import { defineStep } from "../step-table.ts";
import type { FifthOutcome } from "../types.ts";

export const moveToken = defineStep(
  "walk",
  { actor: refSchema, from: placeSchema, to: placeSchema },
  ({ actor, from, to }): FifthOutcome => ({ patch: { actor, moves: { from, to } } }),
);
