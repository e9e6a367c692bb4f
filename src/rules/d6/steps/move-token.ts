import { refSchema } from "../../core/intent.ts";
import { placeSchema } from "../../core/place.ts";
import { defineStep } from "../step-table.ts";
import type { D6Outcome } from "../types.ts";

export const moveToken = defineStep(
  "shift",
  { actor: refSchema, from: placeSchema, to: placeSchema },
  ({ actor, from, to }): D6Outcome => ({ patch: { actor, moves: { from, to } } }),
);
