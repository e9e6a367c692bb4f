import type { Intent, Ref } from "../../core/intent.ts";
import type { Panel } from "../../core/panel.ts";
import type { Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { budgetObjections } from "../combat/action-budget.ts";
import { provoke, stopIfDown } from "../combat/attack/opportunity.ts";
import { collect } from "../combat/events.ts";
import { cannotAct } from "../combat/incapacity.ts";
import { readGuards } from "../combat/map/reach.ts";
import { forswearsAttacks } from "../combat/map/threat.ts";
import { objection } from "../combat/objections.ts";
import { payActions, untracked } from "../combat/turn/pay.ts";
import { hazardsFirst, timePassing } from "../combat/turn/time.ts";
import type { Attack } from "../model/derive/attacks.ts";
import { derive } from "../model/derive/index.ts";
import { panelFor } from "../model/modifiers.ts";
import type { Cost } from "../model/terms.ts";
import { timed } from "../model/timed.ts";
import type { Saga, SagaAction, SagaFighter, SagaWorld } from "../model/types.ts";

export interface Doing {
  actor: SagaFighter;
  /** The first target, if there is one. */
  target: SagaFighter | null;
  intent: Intent;
  world: SagaWorld;
  panel: Panel;
}

/** What an action comes to, apart from what all of them share. */
export interface Deed extends Partial<Omit<Plan<Saga>, "panel" | "opening">> {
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
  /** It is by moving that it does so. */
  moving?: boolean;
  /** It takes the actor and these others a minute or more. */
  takesMinutesOf?: SagaFighter[];
}

export interface Kind extends Pick<SagaAction, "targeted" | "asks"> {
  cost: Cost | null;
}

/** An action that someone takes in play: it needs them able, costs them time, and may provoke. */
export function deed({ cost, ...kind }: Kind, make: (doing: Doing) => Deed): SagaAction {
  const usual = cost ? [cost] : [];
  return {
    ...kind,
    plan(intent, given) {
      const world = asTheActionFindsIt(given, intent, usual);
      const actor = world.fighter(intent.actor);
      const panel = panelFor(intent.choices);
      const [first] = intent.targets;
      const target = first ? world.fighter(first.ref) : null;
      const made = withMinutes(make({ actor, target, intent, world, panel }), actor, world);
      const { steps, paysItself, involuntary, attacks = false, provokes, moving, ...plan } = made;
      const title = plan.title ?? text(`SAGA.Action.${intent.action}`);
      if (involuntary) return { ...plan, title, panel, opening: { next: steps } };
      const costs = [...(made.costs ?? usual), ...(made.surcharge ?? [])];

      const { ref } = actor;
      const guards = provokes ? readGuards(panel, actor, world, provokes) : [];
      const before: Step[] = paysItself
        ? []
        : [payActions({ actor: ref, action: intent.action, costs, attacks })];
      if (guards.length > 0)
        before.push(provoke({ actor: ref, guards, moving }), stopIfDown({ actor: ref }));
      const unable = cannotAct(actor);
      const forsworn = attacks && forswearsAttacks(actor) ? [objection("noAttacks", actor)] : [];
      return {
        ...plan,
        title,
        panel,
        objections: [
          ...(unable.length > 0 ? unable : budgetObjections(actor, costs, world, intent.action)),
          ...forsworn,
          ...collect("actionObjections", { actor, costs, world }),
          ...(plan.objections ?? []),
        ],
        opening: { next: [...before, ...steps] },
      };
    },
  };
}

/** The time passes last for the actor, whose check still gets the bonuses that were meant for it. */
function withMinutes(
  { takesMinutesOf: others, ...made }: Deed,
  actor: SagaFighter,
  world: SagaWorld,
): Deed {
  if (!others) return made;
  return {
    ...made,
    objections: [...[actor, ...others].flatMap(hazardsFirst), ...(made.objections ?? [])],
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
  const fighter = world.fighter(ref);
  const timed = untracked(fighter, costs, world, action);
  if (timed.length === fighter.system.timed.length) return world;
  const system = { ...fighter.system, timed };
  const fresh = { ...fighter, system, stats: derive(system, fighter.items, world.settings) };
  return { ...world, fighter: (other) => (other === ref ? fresh : world.fighter(other)) };
}

/** For an action that cannot even be planned until the user has supplied something. */
export function lacking(what: string): Deed {
  return { steps: [], missing: text(`SAGA.Missing.${what}`) };
}

/** The one of these weapons that the user has picked, or that the action came with. */
export function pickWeapon(
  { panel, intent }: Doing,
  attacks: Attack[],
  id = "weapon",
): Attack | undefined {
  const [first] = attacks;
  if (!first) return undefined;
  const options = attacks.map(({ weapon, label }) => ({ value: weapon.id, label }));
  const usual = options.find(({ value }) => value === intent.using)?.value ?? first.weapon.id;
  const picked = panel.pick(id, options, usual);
  return attacks.find(({ weapon }) => weapon.id === picked);
}


/** The same deed, with more that the rules object to. */
export function alsoObjecting(deed: Deed, ...objections: Text[]): Deed {
  return { ...deed, objections: [...objections, ...(deed.objections ?? [])] };
}

