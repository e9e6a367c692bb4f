import { labelled } from "../../core/action-form.ts";
import { ofKind } from "../../core/effects.ts";
import type { ActionTraits } from "../../core/ruleset.ts";
import { options } from "../../core/schema.ts";
import type { StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import type { ActionContext, ActionPlan } from "../actions/define.ts";
import { readAudience } from "../activations/audience.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { hazardsFirst } from "../combat/turn/time.ts";
import { hasTrait, isTrained } from "../model/derive/traits.ts";
import { formFor } from "../model/modifiers.ts";
import type { SkillUse } from "../model/skill-uses.ts";
import type { Cost } from "../model/terms.ts";
import type { Saga, SagaAction } from "../model/types.ts";
import { defineSkillAction } from "../skills/define.ts";
import { attemptViolations } from "../skills/limits.ts";
import { forceSkill } from "./skill-steps.ts";

// What anyone who is Force-sensitive can do with the skill, with no power.

type Use = StepOf<typeof forceSkill>["use"];

const TELEPATHY = options("SAGA.Telepathy", ["planet", "system", "region", "farther"]);
const LIGHT_OBJECT_RANGE = 6;
const TRAINED_ONLY: Use[] = ["moveLightObject", "hurlLightObject", "forceTrance", "senseForce"];

interface Trial extends Pick<ActionPlan, "aims" | "targets" | "missing" | "violations"> {
  cost: Cost;
  difficulty: number;
  /** What rerolls know it as. */
  purpose?: SkillUse;
  hours?: number;
}

function skillUse(
  use: Use,
  kind: ActionTraits<Saga>,
  read: (context: ActionContext) => Trial,
): SagaAction {
  return defineSkillAction(
    { cost: null, shown: ({ stats }) => hasTrait(stats, "forceSensitive"), ...kind },
    (context) => {
      const { actor, form } = context;
      const {
        cost,
        difficulty,
        purpose = "any",
        hours = 0,
        violations = [],
        ...plan
      } = read(context);
      const attempt = readAttempt(form, actor, { check: "useTheForce", use: purpose });
      const untrained = TRAINED_ONLY.includes(use) && !isTrained(actor.stats, "useTheForce");
      return {
        ...plan,
        costs: [cost],
        violations: [
          ...attemptViolations(attempt, actor, context.world),
          ...(untrained
            ? [text("SAGA.Objection.trainedUse", { skill: text("SAGA.Skill.useTheForce") })]
            : []),
          ...violations,
        ],
        steps: [
          forceSkill({
            actor: actor.ref,
            use,
            attempt,
            difficulty,
            hours,
            aims: plan.aims ?? [],
          }),
        ],
      };
    },
  );
}

export const SKILL_USE_ACTIONS: Record<Use, SagaAction> = {
  moveLightObject: skillUse("moveLightObject", { icon: "fa-feather" }, () => ({
    cost: "move",
    difficulty: 10,
  })),

  hurlLightObject: skillUse(
    "hurlLightObject",
    { icon: "fa-baseball", targeted: true },
    (context) => {
      const { aims, missing, violations } = readAudience(context, {
        who: "target",
        range: LIGHT_OBJECT_RANGE,
      });
      const cost = "standard";
      return { cost, difficulty: 15, aims: aims.slice(0, 1), missing, violations };
    },
  ),

  forceTrance: skillUse("forceTrance", { icon: "fa-spa", asks: true }, ({ actor, form }) => ({
    cost: "full",
    difficulty: 10,
    violations: hazardsFirst(actor),
    hours: form.number("tranceHours", 1, [1, 999]),
  })),

  searchFeelings: skillUse("searchFeelings", { icon: "fa-compass" }, () => ({
    cost: "full",
    difficulty: 15,
    purpose: "searchFeelings",
  })),

  senseForce: skillUse(
    "senseForce",
    { icon: "fa-tower-broadcast", targeted: true },
    ({ actor, form, intent }) => {
      const attuned = actor.stats.activeItems.some(({ system }) =>
        ofKind(system.effects, "reroll").some(({ use }) => use === "senseDarkSide"),
      );
      const targets = intent.targets.map(({ choices }) => formFor(choices));
      for (const each of targets) each.switch("hidesPresence", true);
      return {
        cost: "full",
        difficulty: 15,
        purpose: attuned && form.switch("seeksDarkSide") ? "senseDarkSide" : "senseForce",
        aims: intent.targets,
        targets,
      };
    },
  ),

  senseSurroundings: skillUse("senseSurroundings", { icon: "fa-ear-listen" }, ({ form }) => ({
    cost: "swift",
    difficulty: form.switch("throughTotalCover") ? 20 : 15,
  })),

  telepathy: skillUse(
    "telepathy",
    { icon: "fa-brain", targeted: true, asks: true },
    ({ actor, form, intent, world }) => {
      const distance = form.pick("telepathyDistance", labelled(TELEPATHY), "planet");
      const aims = intent.targets.slice(0, 1);
      const targets = aims.map(({ ref, choices }) => {
        const own = formFor(choices);
        own.switch("willing", world.actor(ref).side === actor.side);
        return own;
      });
      return {
        cost: "standard",
        difficulty: 15 + 5 * TELEPATHY.values.indexOf(distance),
        purpose: "telepathy",
        aims,
        targets,
      };
    },
  ),
};
