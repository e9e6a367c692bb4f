import { type ActionForm, labelled } from "../../core/action-form.ts";
import type { Intent } from "../../core/intent.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { text, verbatim } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import type { ActionContext, ActionPlan } from "../actions/define.ts";
import { violationIf } from "../combat/violations.ts";
import type { Hindrance } from "../model/constants.ts";
import { costFor, lessened } from "../model/derive/adjustments.ts";
import { modifier, MODIFIER_LIMITS } from "../model/modifiers.ts";
import { type Cost, COSTS } from "../model/terms.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import { isUnderThreat } from "./limits.ts";

// Printings differ on many of the numbers in a skill's uses, so the dialog lets the user change them.

const DIFFICULTY_LIMITS: [number, number] = [0, 999];

export function readDifficulty(form: ActionForm, usual: number): number {
  return form.number("difficulty", usual, DIFFICULTY_LIMITS);
}

export function readFigure(form: ActionForm, id: string, usual: number): Modifier {
  const figure = modifier(id, usual);
  return { ...figure, value: form.number(id, usual, MODIFIER_LIMITS, { label: figure.label }) };
}

export function readCosts({ actor, intent, form }: ActionContext, usual: Cost | "none"): Cost[] {
  const cost = form.pick<Cost | "none">(
    "cost",
    [{ value: "none", label: text("SAGA.None") }, ...labelled(COSTS)],
    usual === "none" ? usual : costFor(actor.stats, intent.action, usual),
  );
  return cost === "none" ? [] : [cost];
}

/** What any work with the hands comes to. It takes an action or, too long for a fight, so many minutes. */
export function handsOn(
  context: ActionContext,
  subjects: SagaActor[],
  time: Cost | number,
): Omit<ActionPlan, "steps"> {
  const { actor, form, world } = context;
  const others = subjects.filter(({ ref }) => ref !== actor.ref);
  const tags = others.map(({ name }) => verbatim(name));
  if (typeof time === "number") {
    const minutes = form.number("minutes", time, [1, 9999], { folded: true });
    return {
      tags: [...tags, text("SAGA.Time.minutes", { minutes })],
      costs: [],
      takesMinutesOf: others,
      violations: violationIf(isUnderThreat(actor, world), "noTime", actor),
    };
  }
  const isFar = ({ space }: SagaActor): boolean =>
    !!actor.space &&
    !!space &&
    reachDistance(actor.space, space) > Math.max(1, actor.stats.reach.total);
  return {
    tags,
    costs: readCosts(context, time),
    provokes: form.switch("provokes", true, { folded: true }) && [],
    violations: others.flatMap((other) => violationIf(isFar(other), "outOfReach", other)),
  };
}

export function readSelfPenalty({ actor, form }: ActionContext, subject: SagaActor): Modifier[] {
  return subject.ref === actor.ref ? [readFigure(form, "onSelf", -5)] : [];
}

/** Everyone who is targeted, each of them once. */
export function targetsIn({ targets }: Intent, world: SagaWorld): SagaActor[] {
  return [...new Set(targets.map(({ ref }) => ref))].map((ref) => world.actor(ref));
}

/** The penalty for haste, which effects know by this `name`. */
export function readHaste({ actor, form }: ActionContext, name: Hindrance): Modifier[] {
  return form.switch("inHaste")
    ? [lessened(readFigure(form, "haste", -5), actor.stats, undefined, name)]
    : [];
}
