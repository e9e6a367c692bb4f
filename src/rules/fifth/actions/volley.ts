import type { Choices, Ref, Target } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import type { Text } from "../../core/text.ts";
import { isWithin } from "../map/sight.ts";
import type { Strike } from "../steps/parts.ts";
import { aimStrike, type Arms, attackRoll, newStrike, readArms } from "../steps/strike.ts";
import type { FifthFighter, FifthWorld } from "../types.ts";
import { branchOut, panelFor } from "../words.ts";
import type { Deed, Doing } from "./deed.ts";

export interface Volley extends Deed {
  steps: Step[];
  objections: Text[];
}

/** One attack roll for each target, or one at nobody in particular, with a weapon or a power. */
export function strikesAt(
  { actor, intent, world, panel }: Doing,
  using: string,
  extra: Strike["extra"] = "none",
): Volley & { arms: Arms } {
  const { targets } = intent;
  const choices = { thrown: mustThrow(actor, using, targets[0], world), ...intent.choices };
  const at = (target: Ref | null, targetChoices: Choices, index: number | null): Strike =>
    newStrike(actor.ref, using, target, { choices, targetChoices, extra, index });
  const strikes =
    targets.length > 0
      ? targets.map((each, index) => at(each.ref, each.choices, index))
      : [at(null, choices, null)];

  const own = panelFor(choices);
  const arms = readArms(at(null, choices, null), world, own);
  const shots = strikes.map((strike) => aimStrike(strike, arms, world));
  // With no target, the choices that a target would have had are among the attacker's.
  if (targets.length === 0) shots.forEach((shot) => panel.include(shot.panel));
  panel.include(own);
  return {
    arms,
    targets: targets.length > 0 ? shots.map((shot) => shot.panel) : [],
    objections: shots.flatMap((shot) => shot.objections),
    steps: [inSections(strikes)],
  };
}

export function inSections(strikes: Strike[]): Step {
  return branchOut({
    branches: strikes.map((strike) => ({
      about: strike.target,
      steps: [attackRoll({ strike })],
    })),
  });
}

/** A weapon that can be thrown is, at a target that it cannot reach. */
export function mustThrow(
  actor: FifthFighter,
  using: string,
  target: Target | undefined,
  world: FifthWorld,
): boolean {
  const attack = actor.stats.attacks.find(({ weapon }) => weapon.id === using);
  return !!attack && !!target && !isWithin(attack.reach, actor, world.fighter(target.ref), world);
}

