import type { Rolling } from "../../core/dice.ts";
import { say } from "../actions/deed.ts";
import { breakHolds, rollGrapples, takeHold } from "../steps/holds.ts";
import type { Hit } from "../steps/parts.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { vehicleOf } from "./crew.ts";

/** In place of damage, a tractor beam that hits tries to take hold. */
export function tractoring({ strike }: Hit, victim: SagaFighter, world: SagaWorld): Step | null {
  const gunner = world.fighter(strike.attacker);
  const gun = gunner.stats.attacks.find(({ weapon }) => weapon.id === strike.weapon)?.weapon;
  const vehicle = gun?.mount && gun.system.mounting.tractor && vehicleOf(gunner, world);
  return vehicle
    ? { type: "tugOfWar", actor: vehicle.ref, target: victim.ref, escaping: false }
    : null;
}

/** Opposed grapple checks. A tie goes to the beam. */
export function* tugOfWar(
  { actor, target, escaping }: StepOf<"tugOfWar">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const [holder, victim] = [world.fighter(actor), world.fighter(target)];
  const { lines, holds } = yield* rollGrapples(holder, victim);
  const verdict = holds === escaping ? VERDICTS.failure : VERDICTS.success;
  if (holds) return { lines, verdict, next: takeHold(holder, victim, "grabbed") };
  return {
    lines,
    verdict,
    next: [
      say("slipsFree", { name: victim.name }),
      ...(escaping ? breakHolds(target, [actor], world) : []),
    ],
  };
}
