import type { Ref } from "../../core/intent.ts";
import { labelled } from "../../core/panel.ts";
import { oneOf } from "../../core/schema.ts";
import { text } from "../../core/text.ts";
import { type Doing, lacking } from "../../saga/actions/deed.ts";
import type { Attempt } from "../../saga/combat/rolls/attempt-schema.ts";
import { readForcePoint } from "../../saga/combat/rolls/force-points.ts";
import { modifier, MODIFIER_LIMITS } from "../../saga/model/modifiers.ts";
import { type Cost, COSTS } from "../../saga/model/terms.ts";
import { rollSkillCheck } from "../../saga/skills/checks.ts";
import { FANTASY_SKILLS, type FantasySkill } from "../terms.ts";
import type { FantasyWorld } from "../types.ts";
import { asked } from "../words.ts";
import { type FantasyDeed, fantasyDeed } from "./deed.ts";

const AID_DC = 10;

function checking(
  { actor, panel }: Doing,
  skill: FantasySkill,
  world: FantasyWorld,
  aids: Ref | null,
): FantasyDeed {
  const situation = modifier("situation", panel.number("checkModifier", 0, MODIFIER_LIMITS));
  const difficulty = aids
    ? AID_DC
    : panel.optionalNumber(
        "difficulty",
        [0, 99],
        skill === "awareness" ? asked("stealth") : undefined,
      );
  const { terms } = panel.sum({ id: "check", label: text("SAGA.Roll.check"), dice: "1d20" }, [
    ...world.fighter(actor.ref).stats.checks[skill].terms,
    situation,
  ]);
  const forcePoint = readForcePoint(panel, actor);
  const attempt: Attempt = { check: skill, use: "any", terms, forcePoint, reroll: "", takes: null };
  return {
    provokes: panel.switch("provokes") && [],
    steps: [rollSkillCheck({ actor: actor.ref, attempt, difficulty, aids })],
  };
}

/** A check takes no action unless the user says so, which lets Awareness be rolled on anyone's turn. */
export const rankedCheck = fantasyDeed({ cost: null }, (doing, world) => {
  const skill = oneOf(FANTASY_SKILLS, doing.intent.using);
  const made = checking(doing, skill, world, null);
  const cost = doing.panel.pick<Cost | "none">(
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

export const aidRankedCheck = fantasyDeed(
  { cost: "standard", targeted: true, asks: true },
  (doing, world) => {
    const skill = doing.panel.pick("check", labelled(FANTASY_SKILLS), "awareness");
    if (!doing.target) return lacking("ally");
    return {
      ...checking(doing, skill, world, doing.target.ref),
      tags: [text(`${FANTASY_SKILLS.labels}.${skill}`)],
    };
  },
);
