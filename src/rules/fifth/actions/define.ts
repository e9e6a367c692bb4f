import { ActionForm } from "../../core/action-form.ts";
import type { Intent, Ref } from "../../core/intent.ts";
import type { ActionTraits, Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { bill } from "../budget.ts";
import type { Attack } from "../derive/attacks.ts";
import { isWithin } from "../map/sight.ts";
import type { Attempt } from "../steps/parts.ts";
import { readAttempt } from "../steps/tests.ts";
import { type Cost, FEET_PER_SQUARE } from "../terms.ts";
import type { Fifth, FifthAction, FifthActor, FifthWorld } from "../types.ts";
import { formFor, violationIf } from "../words.ts";

export interface ActionContext {
  actor: FifthActor;
  /** The first target, if there is one. */
  target: FifthActor | null;
  intent: Intent;
  world: FifthWorld;
  form: ActionForm;
}

/** What an action comes to, apart from what all of them share. */
export interface ActionPlan extends Partial<Omit<Plan<Fifth>, "form" | "opening">> {
  steps: Step[];
  /** If it is not simply the action's usual cost. */
  costs?: Cost[];
  /** The weapon that its attacks are made with. */
  weapon?: string;
}

interface ActionKind extends ActionTraits<Fifth> {
  cost: Cost;
}

/** An action that someone takes in play: it needs them able, and costs them time. */
export function defineAction(
  { cost, ...kind }: ActionKind,
  make: (context: ActionContext) => ActionPlan,
): FifthAction {
  return {
    ...kind,
    plan(intent, world) {
      const actor = world.actor(intent.actor);
      const form = formFor(intent.choices);
      const [first] = intent.targets;
      const target = first ? world.actor(first.ref) : null;
      const {
        steps,
        costs = [cost],
        weapon = "",
        ...plan
      } = make({ actor, target, intent, world, form });
      const paid = bill({ actor, world, form, action: intent.action, costs }, weapon);
      return {
        title: text(`FIFTH.Action.${intent.action}`),
        ...plan,
        form,
        violations: [...paid.violations, ...(plan.violations ?? [])],
        opening: { next: [...paid.steps, ...steps] },
      };
    },
  };
}

/** For an action that cannot even be planned until the user has supplied something. */
export function lacking(what: string): ActionPlan {
  return { steps: [], missing: text(`FIFTH.Missing.${what}`) };
}

/** The one of these weapons that the user has picked, or that the action came with. */
export function pickWeapon({ form, intent }: ActionContext, attacks: Attack[]): Attack | undefined {
  const choices = attacks.map(({ weapon, label }) => ({ value: weapon.id, label }));
  const usual = choices.find(({ value }) => value === intent.using) ?? choices[0];
  const picked = usual && form.pick("weapon", choices, usual.value);
  return attacks.find(({ weapon }) => weapon.id === picked);
}

export function tooFar(
  { actor, world }: ActionContext,
  other: FifthActor,
  feet = FEET_PER_SQUARE,
): Text[] {
  return violationIf(!isWithin(feet, actor, other, world), "outOfReach", other, { feet });
}

export const DIFFICULTIES: [number, number] = [0, 99];

/** The actor's own check, whose switches go into the action's dialog. */
export function readCheck(
  { actor, intent, world, form }: ActionContext,
  name: string,
  opponent?: Ref,
): Attempt {
  const attempt: Attempt = {
    kind: "check",
    actor: actor.ref,
    name,
    choices: intent.choices,
    ...(opponent && { opponent }),
  };
  readAttempt(attempt, world, form);
  return attempt;
}
