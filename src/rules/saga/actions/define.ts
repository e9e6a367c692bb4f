import type { ActionForm } from "../../core/action-form.ts";
import type { Intent, Ref } from "../../core/intent.ts";
import type { ActionTraits, Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { budgetViolations } from "../combat/action-budget.ts";
import { provoke, stopIfDown } from "../combat/attack/opportunity.ts";
import { collect } from "../combat/events.ts";
import { cannotAct } from "../combat/incapacity.ts";
import { readGuards } from "../combat/map/reach.ts";
import { forswearsAttacks } from "../combat/map/threat.ts";
import { payActions, untracked } from "../combat/turn/pay.ts";
import { hazardsFirst, timePassing } from "../combat/turn/time.ts";
import { violation } from "../combat/violations.ts";
import { costFor } from "../model/derive/adjustments.ts";
import type { Attack } from "../model/derive/attacks.ts";
import { derive } from "../model/derive/index.ts";
import { formFor } from "../model/modifiers.ts";
import type { Cost } from "../model/terms.ts";
import type { Saga, SagaAction, SagaActor, SagaWorld } from "../model/types.ts";

export interface ActionContext {
  actor: SagaActor;
  /** The first target, if there is one. */
  target: SagaActor | null;
  intent: Intent;
  world: SagaWorld;
  form: ActionForm;
}

/** What an action comes to, apart from what all of them share. */
export interface ActionPlan extends Partial<Omit<Plan<Saga>, "form" | "opening">> {
  steps: Step[];
  /** If it is not simply the action's usual cost. */
  costs?: Cost[];
  /** What its options cost on top. */
  surcharge?: Cost[];
  /** Its own steps pay, since they may cost less than `costs`. */
  paysItself?: boolean;
  /** It is done to the actor, who need not be able to act and pays nothing. */
  involuntary?: boolean;
  attacks?: boolean;
  /** It drops the actor's guard. Those listed are known to be close enough to strike. */
  provokes?: Ref[] | false;
  /** True if movement provoked the attack. */
  moving?: boolean;
  /** It takes the actor and these others a minute or more. */
  takesMinutesOf?: SagaActor[];
}

export interface ActionKind extends ActionTraits<Saga> {
  cost: Cost | null;
}

/** An action that someone takes in play: it needs them able, costs them time, and may provoke. */
export function defineAction(
  { cost, ...kind }: ActionKind,
  make: (context: ActionContext) => ActionPlan,
): SagaAction {
  const usual = cost ? [cost] : [];
  return {
    ...kind,
    plan(intent, given) {
      const world = asTheActionFindsIt(given, intent, usual);
      const actor = world.actor(intent.actor);
      const form = formFor(intent.choices);
      const [first] = intent.targets;
      const target = first ? world.actor(first.ref) : null;
      const made = withMinutes(make({ actor, target, intent, world, form }), actor, world);
      const { steps, paysItself, involuntary, attacks = false, provokes, moving, ...plan } = made;
      const title = plan.title ?? text(`SAGA.Action.${intent.action}`);
      if (involuntary) return { ...plan, title, form, opening: { next: steps } };
      // A cost that is picked in the dialog has been made quicker already.
      const isPicked = form.choices.some(({ id }) => id === "cost");
      const [only, ...more] = made.costs ?? usual;
      const own =
        only && more.length === 0 && !isPicked
          ? [costFor(actor.stats, intent.action, only)]
          : (made.costs ?? usual);
      const costs = [...own, ...(made.surcharge ?? [])];

      const { ref } = actor;
      const guards = provokes ? readGuards(form, actor, world, provokes) : [];
      const before: Step[] = paysItself
        ? []
        : [payActions({ actor: ref, action: intent.action, costs, attacks })];
      if (guards.length > 0)
        before.push(provoke({ actor: ref, guards, moving }), stopIfDown({ actor: ref }));
      const unable = cannotAct(actor);
      const forsworn = attacks && forswearsAttacks(actor) ? [violation("noAttacks", actor)] : [];
      return {
        ...plan,
        title,
        form,
        violations: [
          ...(unable.length > 0 ? unable : budgetViolations(actor, costs, world, intent.action)),
          ...forsworn,
          ...collect("actionViolations", { actor, costs, world }),
          ...(plan.violations ?? []),
        ],
        opening: { next: [...before, ...steps] },
      };
    },
  };
}

/** The time passes last for the actor, whose check still gets the bonuses that were meant for it. */
function withMinutes(
  { takesMinutesOf: others, ...made }: ActionPlan,
  actor: SagaActor,
  world: SagaWorld,
): ActionPlan {
  if (!others) return made;
  return {
    ...made,
    violations: [...[actor, ...others].flatMap(hazardsFirst), ...(made.violations ?? [])],
    steps: [
      ...others.flatMap(({ ref }) => timePassing(ref, world)),
      ...made.steps,
      ...timePassing(actor.ref, world),
    ],
  };
}

/** Without what paying for the action is about to end, so that the dialog shows the real numbers. */
function asTheActionFindsIt(
  world: SagaWorld,
  { actor: ref, action }: Intent,
  costs: Cost[],
): SagaWorld {
  const actor = world.actor(ref);
  const timed = untracked(actor, costs, world, action);
  if (timed.length === actor.system.timed.length) return world;
  const system = { ...actor.system, timed };
  const fresh = { ...actor, system, stats: derive(system, actor.items, world.settings) };
  return { ...world, actor: (other) => (other === ref ? fresh : world.actor(other)) };
}

/** For an action that cannot even be planned until the user has supplied something. */
export function lacking(what: string): ActionPlan {
  return { steps: [], missing: text(`SAGA.Missing.${what}`) };
}

/** The one of these weapons that the user has picked, or that the action came with. */
export function pickWeapon(
  { form, intent }: ActionContext,
  attacks: Attack[],
  id = "weapon",
): Attack | undefined {
  const [first] = attacks;
  if (!first) return undefined;
  const options = attacks.map(({ weapon, label }) => ({ value: weapon.id, label }));
  const usual = options.find(({ value }) => value === intent.using)?.value ?? first.weapon.id;
  const picked = form.pick(id, options, usual);
  return attacks.find(({ weapon }) => weapon.id === picked);
}

/** The same plan, with more that the rules object to. */
export function withViolations(plan: ActionPlan, ...violations: Text[]): ActionPlan {
  return { ...plan, violations: [...violations, ...(plan.violations ?? [])] };
}
