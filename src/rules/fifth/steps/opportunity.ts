import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { hasReaction, pay } from "../budget.ts";
import { usualAttack } from "../derive/attacks.ts";
import { othersIn } from "../held.ts";
import { isWithin } from "../map/sight.ts";
import { mayPunish, meleeAttacks } from "../map/threat.ts";
import { defineStep } from "../step-table.ts";
import type { FifthOutcome } from "../types.ts";
import { about, branchOut, offerTo, option } from "../words.ts";
import { attackRequestSchema } from "./parts.ts";
import { attackRequest, attackRoll } from "./strike.ts";

/** Each guard may strike before the mover leaves its reach. */
export function provoke(actor: Ref, guards: Ref[]): Step[] {
  if (guards.length === 0) return [];
  const branches = guards.map((guard): Branch => ({
    about: guard,
    steps: [threaten({ guard, actor })],
  }));
  return [branchOut({ branches }), stopIfDown({ actor })];
}

export const threaten = defineStep(
  "threaten",
  { guard: refSchema, actor: refSchema },
  ({ guard, actor }, world): FifthOutcome => {
    const [actorState, mover] = [world.actor(guard), world.actor(actor)];
    if (!mayPunish(actorState, mover, world)) return {};
    const riders = othersIn(mover, "ridden", world);
    const reaching = meleeAttacks(actorState).filter(({ reach }) =>
      isWithin(reach, actorState, mover, world),
    );
    const attacks = [mover, ...riders].flatMap((target) =>
      reaching.map(({ weapon, label }) => ({
        id: target === mover ? weapon.id : `${weapon.id}-rider`,
        label: riders.length > 0 ? about(target, "weaponAt", { weapon: label }) : label,
        steps: [opportunity({ strike: attackRequest(guard, weapon.id, target.ref) })],
      })),
    );
    if (attacks.length === 0) return {};
    return {
      offer: offerTo(actorState, "opportunity", [...attacks, option("decline", [])], {
        foe: mover.name,
      }),
    };
  },
);

export const opportunity = defineStep(
  "opportunity",
  { strike: attackRequestSchema },
  ({ strike }, world): FifthOutcome => {
    const guard = world.actor(strike.attacker);
    // Things may have changed while the offer stood open.
    if (!hasReaction(guard, world)) return { lines: [note(about(guard, "noReaction"), "warning")] };
    return {
      lines: [
        note(about(guard, "opportunity", { weapon: usualAttack(guard, strike.using).label })),
      ],
      next: [pay(guard.ref, "reaction", "opportunityAttack"), attackRoll({ strike })],
    };
  },
);

/** Someone who is struck down on the way goes no further. */
export const stopIfDown = defineStep(
  "carryOn",
  { actor: refSchema },
  ({ actor }, world): FifthOutcome => {
    const mover = world.actor(actor);
    return mover.stats.stopped.movement
      ? { lines: [note(about(mover, "stopped"), "harm")], halts: true }
      : {};
  },
);
