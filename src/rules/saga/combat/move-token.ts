import { refSchema } from "../../core/intent.ts";
import { placeSchema } from "../../core/place.ts";
import type { SagaOutcome } from "../model/types.ts";
import { defineStep } from "./step-table.ts";

export const moveToken = defineStep(
  "walk",
  { actor: refSchema, from: placeSchema, to: placeSchema },
  ({ actor, from, to }): SagaOutcome => ({ patch: { actor, moves: { from, to } } }),
);
