import * as v from "valibot";
import { choicesSchema } from "../../core/intent.ts";
import { lineSchema } from "../../core/lines.ts";
import { step } from "../../core/steps.ts";
import { attemptSchema } from "../checks/attempt-schema.ts";
import { timedSchema } from "../timed.ts";

const actor = v.string();

/** A use of a feature, as the dialog left it. */
const use = v.object({ actor, using: v.string(), choices: choicesSchema, targets: v.array(actor) });
export type Ordered = v.InferOutput<typeof use>;

/** The steps of activated talents and traits. */
export const ACTIVATION_STEPS = [
  step("useFeature", { use, attempt: v.nullable(attemptSchema) }),
  step("featureLands", {
    use,
    target: actor,
    fate: v.picklist(["spared", "missed", "caught"]),
    lines: v.array(lineSchema),
    /** Null if no check was rolled. */
    total: v.nullable(v.number()),
    /** One amount for each result that was reached. */
    damage: v.array(v.number()),
  }),
  step("featureEnds", { use, caught: v.array(actor) }),
  step("effectEnded", { actor, ended: timedSchema }),
  step("lapse", { actor, turnOf: v.nullable(actor) }),
  step("offerFervor", { actor }),
  step("offerToll", { actor, toll: v.number() }),
  step("offerRout", { actor, target: actor }),
  step("rout", { actor, target: actor }),
] as const;
