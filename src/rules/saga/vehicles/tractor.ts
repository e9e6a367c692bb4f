import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import type { Step } from "../../core/steps.ts";
import { rollGrapples } from "../actions/grapple.ts";
import { dealsDamage } from "../combat/attack/purposes.ts";
import { defineFeature } from "../combat/events.ts";
import { breakHolds, takeHold } from "../combat/holds.ts";
import { addLine } from "../combat/lines.ts";
import type { Hit } from "../combat/schemas.ts";
import { defineStep } from "../combat/step-table.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { findWeapon } from "../model/derive/attacks.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { vehicleOf } from "./crew.ts";

/** In place of damage, a tractor beam that hits tries to take hold. */
function tractoring({ strike }: Hit, victim: SagaActor, world: SagaWorld): Step | null {
  const gunner = world.actor(strike.attacker);
  const gun = findWeapon(gunner.stats, strike.weapon);
  const vehicle = gun?.mount && gun.system.mounting.tractor && vehicleOf(gunner, world);
  return vehicle ? tugOfWar({ actor: vehicle.ref, target: victim.ref, escaping: false }) : null;
}

/** Opposed grapple checks. A tie goes to the beam. */
export const tugOfWar = defineStep(
  "tugOfWar",
  { actor: refSchema, target: refSchema, escaping: v.boolean() },
  function* ({ actor, target, escaping }, world): Rolling<SagaOutcome> {
    const [holder, victim] = [world.actor(actor), world.actor(target)];
    const { lines, holds } = yield* rollGrapples(holder, victim);
    const verdict = holds === escaping ? VERDICTS.failure : VERDICTS.success;
    if (holds) return { lines, verdict, next: takeHold(holder, victim, "grabbed") };
    return {
      lines,
      verdict,
      next: [
        addLine("slipsFree", { name: victim.name }),
        ...(escaping ? breakHolds(target, [actor], world) : []),
      ],
    };
  },
);

defineFeature("tractorBeam", {
  hitEffect({ hit, target, world }, usual) {
    const held = dealsDamage(hit.strike.purpose) && tractoring(hit, target, world);
    return held ? { next: [held] } : usual;
  },
});
