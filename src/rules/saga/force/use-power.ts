import type { ActionForm } from "../../core/action-form.ts";
import type { ActionButton } from "../../core/ruleset.ts";
import { text, verbatim } from "../../core/text.ts";
import { type ActionContext, type ActionPlan, defineAction, lacking } from "../actions/define.ts";
import { costsOf } from "../activations/audience.ts";
import { type Limit, usesLeft } from "../combat/limits.ts";
import type { Attempt } from "../combat/rolls/attempt-schema.ts";
import { readAttempt } from "../combat/rolls/attempt.ts";
import { payForcePoint } from "../combat/rolls/force-points.ts";
import { violation, violationIf } from "../combat/violations.ts";
import { choiceOf } from "../model/choice.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { grants } from "../model/effects.ts";
import { isPicked, keyOf } from "../model/items.ts";
import type { Cost } from "../model/terms.ts";
import { timedOf } from "../model/timed.ts";
import type { SagaActor } from "../model/types.ts";
import { attemptViolations } from "../skills/limits.ts";
import { faceUp, readPowerAudience } from "./aim.ts";
import { payDestinyPoint } from "./destiny.ts";
import { handlingOf } from "./handler.ts";
import { rollPower } from "./power.ts";
import { readSpent, type Spent } from "./spending.ts";
import { findPower, type Power, powerLimit, suiteOf } from "./suite.ts";
import { stopSustaining, sustainedBy } from "./sustain.ts";

const SWIFT_POWER: Limit = { what: "swiftPower", per: "day", uses: 1 };
const TAKEN = 10;

export const usePower = defineAction(
  { icon: "fa-hand-sparkles", buttons: powerButtons, cost: null, targeted: true },
  (context) => {
    const power = findPower(context.actor, context.intent.using);
    return power ? planPower(context, power, false) : lacking("power");
  },
);

/** A new check against the same targets, which spends no use. */
export const sustainPower = defineAction(
  { icon: "fa-hand-sparkles", buttons: sustainButtons, cost: null },
  (context) => {
    const { actor, intent, world } = context;
    const power = findPower(actor, intent.using);
    if (!power) return lacking("power");
    const marks = sustainedBy(actor.system).filter(({ detail }) => detail === keyOf(power));
    if (marks.length === 0)
      return { steps: [], missing: violation("notSustaining", actor, { power: power.name }) };
    const targets = marks
      .filter(({ other }) => world.has(other))
      .map(
        ({ other }) =>
          intent.targets.find(({ ref }) => ref === other) ?? { ref: other, choices: {} },
      );
    const made = planPower({ ...context, intent: { ...intent, targets } }, power, true);
    return {
      ...made,
      title: text("SAGA.Force.sustain", { power: power.name }),
      steps: [stopSustaining({ actor: actor.ref, breaks: false }), ...made.steps],
    };
  },
);

function planPower(context: ActionContext, power: Power, sustains: boolean): ActionPlan {
  const { actor, form, world } = context;
  const { ref, system, stats } = actor;
  const { spent, violations } = readSpent(form, actor, power);
  const { aims, ...audience } = readPowerAudience(context, power, spent);
  const repeats = timedOf(system, "repeatPower").some(({ detail }) => detail === keyOf(power));
  const pace = sustains
    ? usualPace(["standard"])
    : repeats
      ? usualPace(["free"])
      : readPace(context, power, spent);
  const limit = powerLimit(power, actor.items);
  const limits = sustains || repeats ? [] : [limit, ...(pace.swift ? [SWIFT_POWER] : [])];

  const attempt = readPowerAttempt(context, power, pace.unhurried);
  const tainted = power.system.descriptors.includes("light") && system.darkSide > 0;
  const mayBoost = !tainted && spent.forcePoint === "nothing";
  const facings = aims.map((aim, index) => faceUp(actor, power, aim, index, world));
  const mostSpared = Math.max(1, stats.abilities.wis);
  const cast = {
    actor: ref,
    item: power.id,
    spent,
    aims,
    detail: handlingOf(power).detail?.(form) ?? "",
  };

  return {
    title: verbatim(power.name),
    img: power.img,
    tags: power.system.descriptors.map((each) => text(`SAGA.Descriptor.${each}`)),
    aims,
    targets: facings.map((facing) => facing.form),
    area: audience.area,
    ambiguous: cast.detail !== "",
    missing:
      audience.missing ??
      facings.map((facing) => handlingOf(power).missing?.(facing)).find(Boolean),
    costs: pace.costs,
    surcharge: spent.forcePoint === "visions" ? ["swift"] : [],
    violations: [
      ...attemptViolations({ ...attempt, takes: null }, actor, world),
      ...violationIf(limits.includes(limit) && usesLeft(system, limit) === 0, "powerSpent", actor, {
        power: power.name,
      }),
      ...violationIf(
        attempt.forcePoint && !mayBoost,
        tainted ? "taintedLight" : "forcePointTwice",
        actor,
      ),
      ...violationIf(
        facings.filter(({ spared }) => spared).length > mostSpared,
        "sparesTooMany",
        actor,
        { most: mostSpared },
      ),
      ...facings.flatMap((facing) => handlingOf(power).violations?.(facing, facings) ?? []),
      ...violations,
      ...audience.violations,
    ],
    steps: [
      ...(spent.forcePoint === "nothing" ? [] : [payForcePoint({ actor: ref })]),
      ...(spent.destinyPoint === "nothing" ? [] : [payDestinyPoint({ actor: ref })]),
      rollPower({
        cast,
        attempt: { ...attempt, forcePoint: attempt.forcePoint && mayBoost },
        mayBoost,
        limits,
        sustains,
        ceiling: readCeiling(form, power),
      }),
    ],
  };
}

interface Pace {
  costs: Cost[];
  /** It uses up the day's Swift Power. */
  swift: boolean;
  /** An Adept Spellcaster takes a full round over it. */
  unhurried: boolean;
}

function usualPace(costs: Cost[]): Pace {
  return { costs, swift: false, unhurried: false };
}

function readPace(
  { actor: { system, stats }, form }: ActionContext,
  power: Power,
  spent: Spent,
): Pace {
  const { cost } = power.system;
  if (spent.destinyPoint === "quickenPower") return usualPace([]);
  if (spent.forcePoint === "quickenPower") return usualPace(["swift"]);
  const mayHurry =
    (cost === "standard" || cost === "move") &&
    hasTrait(stats, "swiftPower") &&
    usesLeft(system, SWIFT_POWER) > 0;
  if (mayHurry && form.switch("swiftPower")) return { ...usualPace(["swift"]), swift: true };
  const mayLinger = cost !== "reaction" && hasTrait(stats, "adeptSpellcaster");
  if (mayLinger && form.switch("unhurried", cost === "full"))
    return { ...usualPace(["full"]), unhurried: true };
  return usualPace(costsOf(power.system));
}

function readPowerAttempt(
  { actor, form }: ActionContext,
  power: Power,
  unhurried: boolean,
): Attempt {
  const attempt = readAttempt(form, actor, {
    check: "useTheForce",
    use: unhurried ? "unhurriedPower" : "any",
    mayTake: 0,
  });
  const mastered = actor.items.some(
    (item) =>
      isPicked(item) &&
      grants(item.system, "powerMastery") &&
      choiceOf(item.system) === keyOf(power),
  );
  return { ...attempt, takes: mastered && form.switch("powerMastery") ? TAKEN : null };
}

/** The highest tier that the user wants, however good the check. */
function readCeiling(form: ActionForm, { system }: Power): number | null {
  const lower = [...new Set(system.results.map(({ difficulty }) => difficulty))]
    .toSorted((a, b) => b - a)
    .slice(1);
  if (lower.length === 0) return null;
  const tiers = lower.map((difficulty) => ({
    value: String(difficulty),
    label: text("SAGA.Force.atMost", { difficulty }),
  }));
  const picked = form.pick<string>(
    "tier",
    [{ value: "best", label: text("SAGA.Force.bestTier") }, ...tiers],
    "best",
  );
  return picked === "best" ? null : Number(picked);
}

function powerButtons(actor: SagaActor): Partial<ActionButton>[] {
  return suiteOf(actor).map(({ power, left, uses }) => ({
    using: power.id,
    img: power.img,
    label: text("SAGA.Force.usesLeft", { power: power.name, left, uses }),
  }));
}

function sustainButtons(actor: SagaActor): Partial<ActionButton>[] {
  return suiteOf(actor)
    .filter(({ power }) => sustainedBy(actor.system).some(({ detail }) => detail === keyOf(power)))
    .map(({ power }) => ({
      using: power.id,
      img: power.img,
      label: text("SAGA.Force.sustain", { power: power.name }),
    }));
}
