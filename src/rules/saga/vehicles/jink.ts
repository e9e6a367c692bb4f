import type { Rolling } from "../../core/dice.ts";
import { publicName } from "../../core/sides.ts";
import { text } from "../../core/text.ts";
import { rollAttempt } from "../checks/attempt.ts";
import { isCaught } from "../derive/defenses.ts";
import { hasTrait } from "../derive/traits.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import { hasTimed } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { afterUse, usesLeft, type Limit } from "../uses/limits.ts";
import { handAt, pilotReaction } from "./crew.ts";

const ONCE_A_ROUND: Limit = { what: "vehicularCombat", per: "round", uses: 1 };

/** Vehicular Combat: a hit on a vehicle lands, unless its pilot can turn it into a miss and chooses to try. */
export function offerJink({ hit }: StepOf<"offerJink">, world: SagaWorld): SagaOutcome {
  const land: Step[] = [{ type: "land", hit }];
  const vehicle = world.fighter(hit.strike.target ?? "");
  const pilot = handAt(vehicle, "pilot", world);
  const able = hasTrait(pilot.stats, "vehicularCombat") && usesLeft(pilot.system, ONCE_A_ROUND) > 0;
  if (
    !able ||
    isCaught(pilot.system) ||
    isCaught(vehicle.system) ||
    hasTimed(vehicle.system, "outOfControl")
  )
    return { next: land };
  return {
    offer: {
      kind: "vehicularCombat",
      to: pilot.ref,
      prompt: text("SAGA.Offer.vehicularCombat.prompt", {
        name: publicName(pilot),
        total: hit.total,
      }),
      options: [
        {
          id: "jink",
          label: text("SAGA.Trait.vehicularCombat"),
          steps: [{ type: "jink", actor: pilot.ref, hit }],
        },
        { id: "decline", label: text("SAGA.Offer.takeHit"), steps: land },
      ],
    },
  };
}

export function* jink({ actor, hit }: StepOf<"jink">, world: SagaWorld): Rolling<SagaOutcome> {
  const pilot = world.fighter(actor);
  const land: Step[] = [{ type: "land", hit }];
  // Another hit's offer may have been taken while this one stood open.
  if (usesLeft(pilot.system, ONCE_A_ROUND) === 0) return { next: land };
  const { total, lines, system } = yield* rollAttempt(
    pilotReaction(pilot),
    pilot,
    world,
    text("SAGA.Skill.pilot"),
  );
  const patch = { actor, system: afterUse(system, ONCE_A_ROUND, actor, world) };
  return total >= hit.total
    ? { lines, patch, verdict: VERDICTS.negated }
    : { lines, patch, next: land };
}
