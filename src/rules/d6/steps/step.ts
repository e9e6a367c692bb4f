import * as v from "valibot";
import { lineSchema } from "../../core/lines.ts";
import { PARTY_STEPS } from "../../core/party/steps.ts";
import { placeSchema } from "../../core/place.ts";
import { step } from "../../core/steps.ts";
import { attemptSchema, deedSchema } from "../deeds.ts";

const actor = v.string();
const attempts = v.array(attemptSchema);
const reaction = v.object({ actor, kind: v.picklist(["dodge", "parry"]) });
export type Reaction = v.InferOutput<typeof reaction>;

/** An attempt with its dice rolled. `asked` have had their say about dodging a grenade. */
const rolled = {
  attempt: attemptSchema,
  roll: v.nullable(v.object({ ...lineSchema.entries, total: v.number() })),
  tieBreaks: v.array(v.number()),
  asked: v.array(actor),
};

export const stepSchema = v.variant("type", [
  step("declare", { actor, deeds: v.array(deedSchema), afresh: v.boolean() }),
  step("finishDeclaring", { actor }),
  step("callDeclarer", {}),
  step("endSegment", { key: v.string() }),
  step("endRound", {}),
  step("beginRound", {}),
  step("refresh", { actor }),

  step("segment", { attempts }),
  step("offerReactions", { reactions: v.array(reaction), bystanders: v.array(actor) }),
  step("watchOut", { actor }),
  step("reactions", { reactions: v.array(reaction) }),
  step("react", reaction.entries),
  step("order", { attempts, asked: v.array(actor) }),
  step("takeUp", rolled),
  step("act", rolled),
  step("release", { actor, acted: v.boolean() }),
  step("lapse", { actor }),

  step("blast", { actor, using: v.string(), victims: v.array(actor), margin: v.number() }),
  step("escape", { actor, damage: v.number(), margin: v.number() }),
  step("resist", { actor, damage: v.number() }),
  step("wound", { actor, damage: v.number(), strength: v.number() }),
  step("heal", { actor }),
  step("mend", { actor, total: v.number() }),
  step("deathRoll", { actor }),
  step("useForce", { actor }),
  step("shift", { actor, from: placeSchema, to: placeSchema }),
  ...PARTY_STEPS,
]);
export type Step = v.InferOutput<typeof stepSchema>;
export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;
