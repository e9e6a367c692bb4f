import type { Choices, Ref, Target } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import type { Text } from "../../core/text.ts";
import { isWithin } from "../map/sight.ts";
import type { AttackRequest } from "../steps/parts.ts";
import { aimStrike, type Arms, attackRequest, attackRoll, readArms } from "../steps/strike.ts";
import type { FifthActor, FifthWorld } from "../types.ts";
import { branchOut, formFor } from "../words.ts";
import type { ActionContext, ActionPlan } from "./define.ts";

export interface Volley extends ActionPlan {
  steps: Step[];
  violations: Text[];
}

/** One attack roll for each target, or one at nobody in particular, with a weapon or a power. */
export function strikesAt(
  { actor, intent, world, form }: ActionContext,
  using: string,
  extra: AttackRequest["extra"] = "none",
): Volley & { arms: Arms } {
  const { targets } = intent;
  const choices = { thrown: mustThrow(actor, using, targets[0], world), ...intent.choices };
  const at = (target: Ref | null, targetChoices: Choices, index: number | null): AttackRequest =>
    attackRequest(actor.ref, using, target, { choices, targetChoices, extra, index });
  const strikes =
    targets.length > 0
      ? targets.map((each, index) => at(each.ref, each.choices, index))
      : [at(null, choices, null)];

  const own = formFor(choices);
  const arms = readArms(at(null, choices, null), world, own);
  const shots = strikes.map((strike) => aimStrike(strike, arms, world));
  // With no target, the choices that a target would have had are among the attacker's.
  if (targets.length === 0) shots.forEach((prepared) => form.include(prepared.form));
  form.include(own);
  return {
    arms,
    targets: targets.length > 0 ? shots.map((prepared) => prepared.form) : [],
    violations: shots.flatMap((prepared) => prepared.violations),
    steps: [inSections(strikes)],
  };
}

export function inSections(strikes: AttackRequest[]): Step {
  return branchOut({
    branches: strikes.map((strike) => ({
      about: strike.target,
      steps: [attackRoll({ strike })],
    })),
  });
}

/** A weapon that can be thrown is, at a target that it cannot reach. */
export function mustThrow(
  actor: FifthActor,
  using: string,
  target: Target | undefined,
  world: FifthWorld,
): boolean {
  const attack = actor.stats.attacks.find(({ weapon }) => weapon.id === using);
  return !!attack && !!target && !isWithin(attack.reach, actor, world.actor(target.ref), world);
}
