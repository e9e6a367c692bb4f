import { labelled } from "../../core/action-form.ts";
import type { Ref } from "../../core/intent.ts";
import { oneOf } from "../../core/schema.ts";
import { text } from "../../core/text.ts";
import { type ActionContext, lacking } from "../../saga/actions/define.ts";
import type { Attempt } from "../../saga/combat/rolls/attempt-schema.ts";
import { readForcePoint } from "../../saga/combat/rolls/force-points.ts";
import { modifier, MODIFIER_LIMITS } from "../../saga/model/modifiers.ts";
import { type Cost, COSTS } from "../../saga/model/terms.ts";
import { rollSkillCheck } from "../../saga/skills/checks.ts";
import { FANTASY_SKILLS, type FantasySkill } from "../terms.ts";
import type { FantasyWorld } from "../types.ts";
import { asked } from "../words.ts";
import { defineFantasyAction, type FantasyActionPlan } from "./define.ts";

const AID_DC = 10;

function checking(
  { actor, form }: ActionContext,
  skill: FantasySkill,
  world: FantasyWorld,
  aids: Ref | null,
): FantasyActionPlan {
  const situation = modifier("situation", form.number("checkModifier", 0, MODIFIER_LIMITS));
  const difficulty = aids
    ? AID_DC
    : form.optionalNumber(
        "difficulty",
        [0, 99],
        skill === "awareness" ? asked("stealth") : undefined,
      );
  const { terms } = form.sum({ id: "check", label: text("SAGA.Roll.check"), dice: "1d20" }, [
    ...world.actor(actor.ref).stats.checks[skill].terms,
    situation,
  ]);
  const forcePoint = readForcePoint(form, actor);
  const attempt: Attempt = { check: skill, use: "any", terms, forcePoint, reroll: "", takes: null };
  return {
    provokes: form.switch("provokes") && [],
    steps: [rollSkillCheck({ actor: actor.ref, attempt, difficulty, aids })],
  };
}

/** A check takes no action unless the user says so, which lets Awareness be rolled on anyone's turn. */
export const rankedCheck = defineFantasyAction({ cost: null }, (context, world) => {
  const skill = oneOf(FANTASY_SKILLS, context.intent.using);
  const made = checking(context, skill, world, null);
  const cost = context.form.pick<Cost | "none">(
    "cost",
    [{ value: "none", label: text("SAGA.None") }, ...labelled(COSTS)],
    "none",
  );
  return {
    ...made,
    title: text(`${FANTASY_SKILLS.labels}.${skill}`),
    costs: cost === "none" ? [] : [cost],
  };
});

export const aidRankedCheck = defineFantasyAction(
  { icon: "fa-handshake", cost: "standard", targeted: true, asks: true },
  (context, world) => {
    const skill = context.form.pick("check", labelled(FANTASY_SKILLS), "awareness");
    if (!context.target) return lacking("ally");
    return {
      ...checking(context, skill, world, context.target.ref),
      tags: [text(`${FANTASY_SKILLS.labels}.${skill}`)],
    };
  },
);
