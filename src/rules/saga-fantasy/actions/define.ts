import type { ActionForm } from "../../core/action-form.ts";
import type { Intent } from "../../core/intent.ts";
import type { ActionTraits, Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { type ActionContext, type ActionPlan, defineAction } from "../../saga/actions/define.ts";
import { payActions } from "../../saga/combat/turn/pay.ts";
import { formFor } from "../../saga/model/modifiers.ts";
import type { SagaAction } from "../../saga/model/types.ts";
import { framed, fromSaga, sagaActor, sagaWorld } from "../border.ts";
import { incapacity } from "../creature.ts";
import type { Fantasy, FantasyAction, FantasyActor, FantasyWorld } from "../types.ts";

export type FantasyPlan = Plan<Fantasy>;

export interface FantasyActionPlan extends Omit<ActionPlan, "steps"> {
  steps: Step[];
}

type Amend = (plan: FantasyPlan, intent: Intent, world: FantasyWorld) => FantasyPlan;

/** One of Saga's actions, as it is. */
export function inherited(action: SagaAction): FantasyAction {
  return {
    ...action,
    shown: (actor, world) => action.shown?.(sagaActor(actor), sagaWorld(world)) ?? true,
    buttons: () => [{}],
    plan(intent, world) {
      const { opening, ...plan } = action.plan(intent, sagaWorld(world));
      const { name, system } = world.actor(intent.actor);
      const state = opening.next?.some(payActions.is) && incapacity(system);
      const unable = state ? [text("SAGA.Objection.cannotAct", { name, state })] : [];
      return {
        ...plan,
        violations: [...unable, ...(plan.violations ?? [])],
        opening: fromSaga(opening, world),
      };
    },
  };
}

/** An action with its plan changed. */
export function amended(action: FantasyAction, amend: Amend): FantasyAction {
  return { ...action, plan: (intent, world) => amend(action.plan(intent, world), intent, world) };
}

export function objecting(plan: FantasyPlan, violations: Text[]): FantasyPlan {
  return { ...plan, violations: [...(plan.violations ?? []), ...violations] };
}

export function followedBy(plan: FantasyPlan, ...steps: Step[]): FantasyPlan {
  return { ...plan, opening: framed([], plan.opening, steps) };
}

/** Saga pays for the action and sees to what it provokes. This game's own steps come after. */
export function defineFantasyAction(
  kind: Parameters<typeof defineAction>[0],
  make: (context: ActionContext, world: FantasyWorld) => FantasyActionPlan,
): FantasyAction {
  const { icon, targeted, asks } = kind;
  return {
    icon,
    targeted,
    asks,
    plan(intent, world) {
      let own: Step[] = [];
      const paidFor = defineAction(kind, (context) => {
        const made = make(context, world);
        own = made.steps;
        return { title: text(`FANTASY.Action.${intent.action}`), ...made, steps: [] };
      });
      const plan = inherited(paidFor).plan(intent, world);
      return followedBy(plan, ...own);
    },
  };
}

/** An action that takes no time in a fight: bookkeeping, or the GM's word. */
export function untimed(
  kind: ActionTraits<Fantasy>,
  make: (
    actor: FantasyActor,
    form: ActionForm,
    intent: Intent,
    world: FantasyWorld,
  ) => Pick<FantasyActionPlan, "steps" | "violations" | "missing" | "tags">,
): FantasyAction {
  return {
    ...kind,
    plan(intent, world) {
      const form = formFor(intent.choices);
      const { steps, ...plan } = make(world.actor(intent.actor), form, intent, world);
      return {
        ...plan,
        title: text(`FANTASY.Action.${intent.action}`),
        form,
        opening: { next: steps },
      };
    },
  };
}

/** For an action that there is no taking at all, and not merely one that the rules frown on. */
export function barredBy(
  reason: Text,
): Pick<FantasyActionPlan, "steps" | "violations" | "missing"> {
  return { steps: [], violations: [reason], missing: reason };
}

/** A plan that cannot be carried out at all, if there is a reason. */
export function barring(plan: FantasyPlan, [reason]: Text[]): FantasyPlan {
  return reason ? { ...objecting(plan, [reason]), missing: reason } : plan;
}
