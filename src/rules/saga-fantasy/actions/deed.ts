import type { Intent } from "../../core/intent.ts";
import type { Panel } from "../../core/panel.ts";
import type { Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { deed, type Deed, type Doing } from "../../saga/actions/deed.ts";
import { payActions } from "../../saga/combat/turn/pay.ts";
import { panelFor } from "../../saga/model/modifiers.ts";
import type { SagaAction } from "../../saga/model/types.ts";
import { framed, fromSaga, sagaWorld } from "../border.ts";
import { incapacity } from "../creature.ts";
import type { Fantasy, FantasyAction, FantasyFighter, FantasyWorld } from "../types.ts";

export type FantasyPlan = Plan<Fantasy>;

export interface FantasyDeed extends Omit<Deed, "steps"> {
  steps: Step[];
}

type Amend = (plan: FantasyPlan, intent: Intent, world: FantasyWorld) => FantasyPlan;

/** One of Saga's actions, as it is. */
export function inherited(action: SagaAction): FantasyAction {
  return {
    ...action,
    plan(intent, world) {
      const { opening, ...plan } = action.plan(intent, sagaWorld(world));
      const { name, system } = world.fighter(intent.actor);
      const state = opening.next?.some(payActions.is) && incapacity(system);
      const unable = state ? [text("SAGA.Objection.cannotAct", { name, state })] : [];
      return {
        ...plan,
        objections: [...unable, ...(plan.objections ?? [])],
        opening: fromSaga(opening, world),
      };
    },
  };
}

/** An action with its plan changed. */
export function amended(action: FantasyAction, amend: Amend): FantasyAction {
  return { ...action, plan: (intent, world) => amend(action.plan(intent, world), intent, world) };
}

export function objecting(plan: FantasyPlan, objections: Text[]): FantasyPlan {
  return { ...plan, objections: [...(plan.objections ?? []), ...objections] };
}

export function followedBy(plan: FantasyPlan, ...steps: Step[]): FantasyPlan {
  return { ...plan, opening: framed([], plan.opening, steps) };
}

/** Saga pays for the action and sees to what it provokes. This game's own steps come after. */
export function fantasyDeed(
  kind: Parameters<typeof deed>[0],
  make: (doing: Doing, world: FantasyWorld) => FantasyDeed,
): FantasyAction {
  const { targeted, asks } = kind;
  return {
    targeted,
    asks,
    plan(intent, world) {
      let own: Step[] = [];
      const paidFor = deed(kind, (doing) => {
        const made = make(doing, world);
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
  kind: Pick<FantasyAction, "asks" | "targeted">,
  make: (
    fighter: FantasyFighter,
    panel: Panel,
    intent: Intent,
    world: FantasyWorld,
  ) => Pick<FantasyDeed, "steps" | "objections" | "missing" | "tags">,
): FantasyAction {
  return {
    ...kind,
    plan(intent, world) {
      const panel = panelFor(intent.choices);
      const { steps, ...plan } = make(world.fighter(intent.actor), panel, intent, world);
      return {
        ...plan,
        title: text(`FANTASY.Action.${intent.action}`),
        panel,
        opening: { next: steps },
      };
    },
  };
}

/** For an action that there is no taking at all, and not merely one that the rules frown on. */
export function barredBy(reason: Text): Pick<FantasyDeed, "steps" | "objections" | "missing"> {
  return { steps: [], objections: [reason], missing: reason };
}

/** A plan that cannot be carried out at all, if there is a reason. */
export function barring(plan: FantasyPlan, [reason]: Text[]): FantasyPlan {
  return reason ? { ...objecting(plan, [reason]), missing: reason } : plan;
}
