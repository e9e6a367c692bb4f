import type { Intent, Ref } from "../../core/intent.ts";
import { Panel } from "../../core/panel.ts";
import type { Plan } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { bill } from "../budget.ts";
import type { Attack } from "../derive/attacks.ts";
import { isWithin } from "../map/sight.ts";
import type { Attempt } from "../steps/parts.ts";
import { readAttempt } from "../steps/tests.ts";
import { FEET_PER_SQUARE, type Cost } from "../terms.ts";
import type { Fifth, FifthAction, FifthFighter, FifthWorld } from "../types.ts";
import { objectIf, panelFor } from "../words.ts";

export interface Doing {
  actor: FifthFighter;
  /** The first target, if there is one. */
  target: FifthFighter | null;
  intent: Intent;
  world: FifthWorld;
  panel: Panel;
}

/** What an action comes to, apart from what all of them share. */
export interface Deed extends Partial<Omit<Plan<Fifth>, "panel" | "opening">> {
  steps: Step[];
  /** If it is not simply the action's usual cost. */
  costs?: Cost[];
  /** The weapon that its attacks are made with. */
  weapon?: string;
}

interface Kind extends Pick<FifthAction, "targeted" | "asks"> {
  cost: Cost;
}

/** An action that someone takes in play: it needs them able, and costs them time. */
export function deed({ cost, ...kind }: Kind, make: (doing: Doing) => Deed): FifthAction {
  return {
    ...kind,
    plan(intent, world) {
      const actor = world.fighter(intent.actor);
      const panel = panelFor(intent.choices);
      const [first] = intent.targets;
      const target = first ? world.fighter(first.ref) : null;
      const {
        steps,
        costs = [cost],
        weapon = "",
        ...plan
      } = make({ actor, target, intent, world, panel });
      const paid = bill({ actor, world, panel, action: intent.action, costs }, weapon);
      return {
        title: text(`FIFTH.Action.${intent.action}`),
        ...plan,
        panel,
        objections: [...paid.objections, ...(plan.objections ?? [])],
        opening: { next: [...paid.steps, ...steps] },
      };
    },
  };
}

/** For an action that cannot even be planned until the user has supplied something. */
export function lacking(what: string): Deed {
  return { steps: [], missing: text(`FIFTH.Missing.${what}`) };
}

/** The one of these weapons that the user has picked, or that the action came with. */
export function pickWeapon({ panel, intent }: Doing, attacks: Attack[]): Attack | undefined {
  const choices = attacks.map(({ weapon, label }) => ({ value: weapon.id, label }));
  const usual = choices.find(({ value }) => value === intent.using) ?? choices[0];
  const picked = usual && panel.pick("weapon", choices, usual.value);
  return attacks.find(({ weapon }) => weapon.id === picked);
}

export function tooFar(
  { actor, world }: Doing,
  other: FifthFighter,
  feet = FEET_PER_SQUARE,
): Text[] {
  return objectIf(!isWithin(feet, actor, other, world), "outOfReach", other, { feet });
}

export const DIFFICULTIES: [number, number] = [0, 99];

/** The actor's own check, whose switches go into the action's dialog. */
export function readCheck(
  { actor, intent, world, panel }: Doing,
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
  readAttempt(attempt, world, panel);
  return attempt;
}
