import { futile } from "../core/plans.ts";
import type { Step } from "../core/steps.ts";
import { defineAction, readCheck, tooFar } from "../fifth/actions/define.ts";
import { lift } from "../fifth/condition-changes.ts";
import type { Happening } from "../fifth/edition.ts";
import { has, heldBy } from "../fifth/held.ts";
import { testOf } from "../fifth/steps/tests.ts";
import { saveToEnd } from "../fifth/steps/turns.ts";
import type { FifthActor, FifthWorld } from "../fifth/types.ts";
import { makeOffer, offerTo, option, violationIf } from "../fifth/words.ts";

const STOP_BLEEDING_DC = 12;

export const stopBleeding = defineAction(
  { icon: "fa-droplet-slash", cost: "action", targeted: true },
  (context) => {
    const { actor, target } = context;
    const patient = target && has(target, "bleeding") ? target : actor;
    const attempt = readCheck(context, "treatInjury");
    return {
      violations: [
        ...futile(violationIf(!has(patient, "bleeding"), "notBleeding", patient)),
        ...tooFar(context, patient),
      ],
      steps: [testOf(attempt, STOP_BLEEDING_DC, { onSuccess: [lift(patient.ref, "bleeding")] })],
    };
  },
);

/** Harm from the charmer's side brings a save or ends the charm, and the GM says which. */
export function shakeCharm(event: Happening, victim: FifthActor, world: FifthWorld): Step[] {
  if (event.kind !== "harmed" || !world.has(event.by)) return [];
  const { side } = world.actor(event.by);
  return heldBy(victim, "charmed")
    .filter(({ other }) => world.has(other) && world.actor(other).side === side)
    .map((charm) => {
      const answers = [
        ...(charm.difficulty > 0
          ? [option("saveNow", saveToEnd(victim, charm, charm.save || "wis"))]
          : []),
        option("endCharm", [lift(victim.ref, "charmed", charm.other)]),
        option("keepCharm", []),
      ];
      return makeOffer({ offer: offerTo(victim, "charm", answers) });
    });
}
