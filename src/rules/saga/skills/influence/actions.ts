import type { Ref } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { labelled } from "../../../core/panel.ts";
import { futile } from "../../../core/plans.ts";
import { areFoes } from "../../../core/sides.ts";
import type { StepOf } from "../../../core/steps.ts";
import { alsoObjecting, type Deed, type Doing, lacking } from "../../actions/deed.ts";
import { marksOf } from "../../combat/marks.ts";
import { objectIf } from "../../combat/objections.ts";
import type { Attempt } from "../../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../../combat/rolls/attempt.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { panelFor } from "../../model/modifiers.ts";
import { ATTITUDES, type SkillUse } from "../../model/skill-uses.ts";
import type { SagaFighter } from "../../model/types.ts";
import { readFigure } from "../figures.ts";
import { attemptObjections } from "../limits.ts";
import { onlookers, readOpposing } from "../opposed.ts";
import { skillDeed } from "../skill-deed.ts";
import { deceive, sway } from "./steps.ts";

/** The highest Intelligence of a mere beast. */
const BEASTLY = 2;
const ATTITUDE_PENALTY = { hostile: -10, unfriendly: -5, indifferent: -2, friendly: 0, helpful: 0 };

function isBeastly({ stats }: SagaFighter): boolean {
  return stats.scores.int.total <= BEASTLY;
}

export const feintAt = skillDeed(
  { cost: "standard", targeted: true },
  ({ actor, target, intent, panel, world }) => {
    if (!target) return lacking("target");
    const strange = panel.switch("strangeFoe", isBeastly(target));
    const attempt = readAttempt(
      panel,
      actor,
      { check: "deception" },
      strange ? [readFigure(panel, "strangeMind", -5)] : [],
    );
    const aims = intent.targets.slice(0, 1);
    const theirs = panelFor(aims[0]?.choices ?? {});
    const opposing = readOpposing(theirs, target, "initiative");
    return {
      aims,
      targets: [theirs],
      objections: attemptObjections(attempt, actor, world),
      steps: [deceive({ actor: actor.ref, attempt, target: target.ref, opposing })],
    };
  },
);

function swaying(
  { actor, world }: Doing,
  attempt: Attempt,
  aim: StepOf<typeof sway>["aim"],
  targets: Ref[],
): Deed {
  return {
    aims: targets.map((ref) => ({ ref, choices: {} })),
    objections: attemptObjections(attempt, actor, world),
    steps: [sway({ actor: actor.ref, attempt, aim, targets })],
  };
}

export const diversion = skillDeed({ cost: "standard", targeted: true }, (doing) => {
  const targets = onlookers(doing).map(({ ref }) => ref);
  if (targets.length === 0) return lacking("target");
  return swaying(
    doing,
    readAttempt(doing.panel, doing.actor, { check: "deception" }),
    "diversion",
    targets,
  );
});

function readPersuasion(
  { actor, panel }: Doing,
  target: SagaFighter,
  use: SkillUse,
  modifiers: Modifier[],
): Attempt {
  const { skills } = actor.stats;
  const charms = isBeastly(target) && hasTrait(actor.stats, "charmBeast");
  const barrier =
    !charms && panel.switch("noCommonTongue", isBeastly(target))
      ? [readFigure(panel, "language", -5)]
      : [];
  const byForce = charms && skills.useTheForce.total > skills.persuasion.total;
  return readAttempt(
    panel,
    actor,
    { check: "persuasion", use, ...(byForce && { by: "useTheForce" }) },
    [...modifiers, ...barrier],
  );
}

export const intimidate = skillDeed({ cost: "full", targeted: true, asks: true }, (doing) => {
  const { actor, target, panel } = doing;
  if (!target) return lacking("target");
  const attempt = readPersuasion(doing, target, "intimidate", [readFigure(panel, "upperHand", 0)]);
  return {
    ...swaying(doing, attempt, "intimidate", [target.ref]),
    costs: [hasTrait(actor.stats, "presence") ? "standard" : "full"],
  };
});

export const changeAttitude = skillDeed({ cost: "full", targeted: true, asks: true }, (doing) => {
  const { actor, target, panel } = doing;
  if (!target) return lacking("target");
  const known = marksOf(target.system, "attitude").find(({ other }) => other === actor.ref)?.detail;
  const usual =
    ATTITUDES.values.find((each) => each === known) ??
    (areFoes(actor, target) ? "hostile" : "indifferent");
  const attitude = panel.pick("attitudeNow", labelled(ATTITUDES), usual);
  const attempt = readPersuasion(doing, target, "any", [
    readFigure(panel, "attitude", ATTITUDE_PENALTY[attitude]),
  ]);
  return alsoObjecting(
    swaying(doing, attempt, attitude, [target.ref]),
    ...futile(objectIf(attitude === "helpful", "alreadyHelpful", target)),
  );
});
