import * as v from "valibot";
import { PARTY_STEPS } from "../../core/party/steps.ts";
import { ORDER_STEPS, step } from "../../core/steps.ts";
import { textSchema } from "../../core/text.ts";
import { ACTIVATION_STEPS } from "../activations/step.ts";
import { ATTACK_STEPS } from "../attack/step.ts";
import { CHECK_STEPS } from "../checks/step.ts";
import { FORCE_STEPS } from "../force/step.ts";
import { HAZARD_STEPS } from "../hazards/step.ts";
import { itemSchema } from "../items.ts";
import { timedSchema } from "../timed.ts";
import { VEHICLE_STEPS } from "../vehicles/step.ts";
import { blowSchema, costsSchema, damageSchema } from "./parts.ts";

const actor = v.string();

export const stepSchema = v.variant("type", [
  ...ATTACK_STEPS,
  ...ACTIVATION_STEPS,
  ...FORCE_STEPS,
  ...CHECK_STEPS,
  ...VEHICLE_STEPS,
  ...HAZARD_STEPS,
  ...PARTY_STEPS,

  // Objects
  step("force", { actor, object: actor }),
  step("harmItem", { actor, item: v.string(), blow: blowSchema }),
  step("strain", { actor, steps: v.number() }),

  // Harm and healing
  step("damage", {
    actor,
    target: v.nullable(actor),
    damage: damageSchema,
    critical: v.boolean(),
    item: v.optional(v.string()),
  }),
  /** With `now`, it can be put off no longer. */
  step("harm", { actor, blow: blowSchema, now: v.optional(v.boolean()) }),
  step("cheatDeath", { actor }),
  step("die", { actor }),
  step("heal", { actor, amount: v.number() }),
  step("deal", {
    actor,
    formula: v.string(),
    to: v.array(actor),
    blow: v.nullable(damageSchema.entries.blow),
  }),
  step("wake", { actor }),
  step("secondWind", { actor }),
  step("shift", { actor, steps: v.number() }),
  step("recover", { actor }),
  step("recharge", { actor, shielded: actor }),
  step("raiseShield", { actor }),

  // Holds and weapons
  step("grapple", { actor, target: actor }),
  step("letGo", { actor, quietly: v.optional(v.boolean()) }),
  step("release", { actor, holders: v.array(actor) }),
  step("untie", { actor, gone: actor }),
  step("handle", {
    actor,
    weapon: v.string(),
    changes: v.record(v.string(), v.unknown()),
    line: v.nullable(textSchema),
  }),
  step("reload", { actor, weapon: v.string() }),
  step("wrest", { actor, from: actor, weapon: v.string() }),
  step("gain", { actor, item: itemSchema }),

  // Checks and effects
  step("acrobatics", { actor, action: v.string(), passed: costsSchema, failed: costsSchema }),
  step("tumble", { actor, guards: v.array(actor), difficulty: v.number(), squares: v.number() }),
  step("affect", {
    actor,
    add: v.array(timedSchema),
    replaces: v.array(v.string()),
    line: v.nullable(textSchema),
  }),
  step("bestow", { actor, bestowed: timedSchema }),
  step("posture", { actor, prone: v.boolean(), willing: v.optional(v.boolean()) }),
  step("surprise", { actor }),
  step("say", { line: textSchema }),

  // Turns
  step("pay", { actor, action: v.string(), costs: costsSchema, attacks: v.boolean() }),
  ...ORDER_STEPS,
  step("sweep", { actor, edge: v.picklist(["start", "end"]) }),
  step("takeReadied", { actor, trigger: v.nullable(actor) }),
]);

export type Step = v.InferOutput<typeof stepSchema>;
export type StepOf<T extends Step["type"]> = Extract<Step, { type: T }>;
