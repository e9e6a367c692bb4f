import type { Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import { hasReaction, pay } from "../budget.ts";
import { inHand, usualAttack, type Attack } from "../derive/attacks.ts";
import { has, othersIn } from "../held.ts";
import { isWithin, sees } from "../map/sight.ts";
import { charmObjections } from "../shot.ts";
import type { FifthFighter, FifthOutcome, FifthWorld } from "../types.ts";
import { about, offerTo, option } from "../words.ts";
import type { Step, StepOf } from "./step.ts";
import { newStrike } from "./strike.ts";

function meleeAttacks(guard: FifthFighter): Attack[] {
  return inHand(guard).filter(({ melee }) => melee);
}

/** In feet. */
export function reachOf(guard: FifthFighter): number {
  return Math.max(...meleeAttacks(guard).map(({ reach }) => reach));
}

export function mayPunish(guard: FifthFighter, mover: FifthFighter, world: FifthWorld): boolean {
  if (!world.settings.offerOpportunities || has(mover, "disengaged")) return false;
  return (
    hasReaction(guard, world) &&
    sees(guard, mover, world) &&
    charmObjections(guard, mover).length === 0
  );
}

/** Each guard may strike before the mover leaves its reach. */
export function provoke(actor: Ref, guards: Ref[]): Step[] {
  if (guards.length === 0) return [];
  const branches = guards.map((guard): Branch<Step> => ({
    about: guard,
    steps: [{ type: "threaten", guard, actor }],
  }));
  return [
    { type: "each", branches },
    { type: "carryOn", actor },
  ];
}

export function threaten({ guard, actor }: StepOf<"threaten">, world: FifthWorld): FifthOutcome {
  const [fighter, mover] = [world.fighter(guard), world.fighter(actor)];
  if (!mayPunish(fighter, mover, world)) return {};
  const riders = othersIn(mover, "ridden", world);
  const reaching = meleeAttacks(fighter).filter(({ reach }) =>
    isWithin(reach, fighter, mover, world),
  );
  const attacks = [mover, ...riders].flatMap((target) =>
    reaching.map(({ weapon, label }) => ({
      id: target === mover ? weapon.id : `${weapon.id}-rider`,
      label: riders.length > 0 ? about(target, "weaponAt", { weapon: label }) : label,
      steps: [{ type: "opportunity" as const, strike: newStrike(guard, weapon.id, target.ref) }],
    })),
  );
  if (attacks.length === 0) return {};
  return {
    offer: offerTo(fighter, "opportunity", [...attacks, option("decline", [])], {
      foe: mover.name,
    }),
  };
}

export function opportunity({ strike }: StepOf<"opportunity">, world: FifthWorld): FifthOutcome {
  const guard = world.fighter(strike.attacker);
  // Things may have changed while the offer stood open.
  if (!hasReaction(guard, world)) return { lines: [note(about(guard, "noReaction"), "warning")] };
  return {
    lines: [note(about(guard, "opportunity", { weapon: usualAttack(guard, strike.using).label }))],
    next: [pay(guard.ref, "reaction", "opportunityAttack"), { type: "strike", strike }],
  };
}

/** Someone who is struck down on the way goes no further. */
export function carryOn({ actor }: StepOf<"carryOn">, world: FifthWorld): FifthOutcome {
  const mover = world.fighter(actor);
  return mover.stats.stopped.movement
    ? { lines: [note(about(mover, "stopped"), "harm")], halts: true }
    : {};
}
