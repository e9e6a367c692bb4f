import { labelled } from "../../../core/action-form.ts";
import type { Ref } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { futile } from "../../../core/plans.ts";
import { areFoes } from "../../../core/sides.ts";
import type { StepOf } from "../../../core/steps.ts";
import {
  type ActionContext,
  type ActionPlan,
  lacking,
  withViolations,
} from "../../actions/define.ts";
import { marksOf } from "../../combat/marks.ts";
import type { Attempt } from "../../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../../combat/rolls/attempt.ts";
import { violationIf } from "../../combat/violations.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { formFor } from "../../model/modifiers.ts";
import { ATTITUDES, type SkillUse } from "../../model/skill-uses.ts";
import type { SagaActor } from "../../model/types.ts";
import { defineSkillAction } from "../define.ts";
import { readFigure } from "../figures.ts";
import { attemptViolations } from "../limits.ts";
import { onlookers, readOpposing } from "../opposed.ts";
import { deceive, sway } from "./steps.ts";

/** The highest Intelligence of a mere beast. */
const BEASTLY = 2;
const ATTITUDE_PENALTY = { hostile: -10, unfriendly: -5, indifferent: -2, friendly: 0, helpful: 0 };

function isBeastly({ stats }: SagaActor): boolean {
  return stats.scores.int.total <= BEASTLY;
}

export const feintAt = defineSkillAction(
  { icon: "fa-masks-theater", cost: "standard", targeted: true },
  ({ actor, target, intent, form, world }) => {
    if (!target) return lacking("target");
    const strange = form.switch("strangeFoe", isBeastly(target));
    const attempt = readAttempt(
      form,
      actor,
      { check: "deception" },
      strange ? [readFigure(form, "strangeMind", -5)] : [],
    );
    const aims = intent.targets.slice(0, 1);
    const theirs = formFor(aims[0]?.choices ?? {});
    const opposing = readOpposing(theirs, target, "initiative");
    return {
      aims,
      targets: [theirs],
      violations: attemptViolations(attempt, actor, world),
      steps: [deceive({ actor: actor.ref, attempt, target: target.ref, opposing })],
    };
  },
);

function swaying(
  { actor, world }: ActionContext,
  attempt: Attempt,
  aim: StepOf<typeof sway>["aim"],
  targets: Ref[],
): ActionPlan {
  return {
    aims: targets.map((ref) => ({ ref, choices: {} })),
    violations: attemptViolations(attempt, actor, world),
    steps: [sway({ actor: actor.ref, attempt, aim, targets })],
  };
}

export const diversion = defineSkillAction(
  { icon: "fa-hand-point-right", cost: "standard", targeted: true },
  (context) => {
    const targets = onlookers(context).map(({ ref }) => ref);
    if (targets.length === 0) return lacking("target");
    return swaying(
      context,
      readAttempt(context.form, context.actor, { check: "deception" }),
      "diversion",
      targets,
    );
  },
);

function readPersuasion(
  { actor, form }: ActionContext,
  target: SagaActor,
  use: SkillUse,
  modifiers: Modifier[],
): Attempt {
  const { skills } = actor.stats;
  const charms = isBeastly(target) && hasTrait(actor.stats, "charmBeast");
  const barrier =
    !charms && form.switch("noCommonTongue", isBeastly(target))
      ? [readFigure(form, "language", -5)]
      : [];
  const byForce = charms && skills.useTheForce.total > skills.persuasion.total;
  return readAttempt(
    form,
    actor,
    { check: "persuasion", use, ...(byForce && { by: "useTheForce" }) },
    [...modifiers, ...barrier],
  );
}

export const intimidate = defineSkillAction(
  { icon: "fa-face-angry", cost: "full", targeted: true, asks: true },
  (context) => {
    const { target, form } = context;
    if (!target) return lacking("target");
    const attempt = readPersuasion(context, target, "intimidate", [
      readFigure(form, "upperHand", 0),
    ]);
    return {
      ...swaying(context, attempt, "intimidate", [target.ref]),
    };
  },
);

export const changeAttitude = defineSkillAction(
  { icon: "fa-comments", cost: "full", targeted: true, asks: true },
  (context) => {
    const { actor, target, form } = context;
    if (!target) return lacking("target");
    const known = marksOf(target.system, "attitude").find(
      ({ other }) => other === actor.ref,
    )?.detail;
    const usual =
      ATTITUDES.values.find((each) => each === known) ??
      (areFoes(actor, target) ? "hostile" : "indifferent");
    const attitude = form.pick("attitudeNow", labelled(ATTITUDES), usual);
    const attempt = readPersuasion(context, target, "any", [
      readFigure(form, "attitude", ATTITUDE_PENALTY[attitude]),
    ]);
    return withViolations(
      swaying(context, attempt, attitude, [target.ref]),
      ...futile(violationIf(attitude === "helpful", "alreadyHelpful", target)),
    );
  },
);
