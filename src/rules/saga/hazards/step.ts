import * as v from "valibot";
import { step } from "../../core/steps.ts";
import { sufferedSchema } from "./schema.ts";

const actor = v.string();

export const HAZARD_STEPS = [
  step("expose", { actors: v.array(actor), hazard: sufferedSchema, again: v.boolean() }),
  step("hazardAttacks", { actor, hazard: sufferedSchema, again: v.boolean() }),
  step("hazardBegins", { actor, hazard: sufferedSchema }),
  step("hazardEnds", { actor, name: v.string() }),
] as const;
