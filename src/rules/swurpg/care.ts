import { futile } from "../core/plans.ts";
import type { Step } from "../core/steps.ts";
import { deed, readCheck, tooFar } from "../fifth/actions/deed.ts";
import { lift } from "../fifth/condition-changes.ts";
import type { Happening } from "../fifth/edition.ts";
import { has, heldBy } from "../fifth/held.ts";
import { testOf } from "../fifth/steps/tests.ts";
import { saveToEnd } from "../fifth/steps/turns.ts";
import type { FifthFighter, FifthWorld } from "../fifth/types.ts";
import { makeOffer, objectIf, offerTo, option } from "../fifth/words.ts";

const STOP_BLEEDING_DC = 12;

export const stopBleeding = deed({ cost: "action", targeted: true }, (doing) => {
  const { actor, target } = doing;
  const patient = target && has(target, "bleeding") ? target : actor;
  const attempt = readCheck(doing, "treatInjury");
  return {
    objections: [
      ...futile(objectIf(!has(patient, "bleeding"), "notBleeding", patient)),
      ...tooFar(doing, patient),
    ],
    steps: [testOf(attempt, STOP_BLEEDING_DC, { onSuccess: [lift(patient.ref, "bleeding")] })],
  };
});

/** Harm from the charmer's side brings a save or ends the charm, and the GM says which. */
export function shakeCharm(event: Happening, victim: FifthFighter, world: FifthWorld): Step[] {
  if (event.kind !== "harmed" || !world.has(event.by)) return [];
  const { side } = world.fighter(event.by);
  return heldBy(victim, "charmed")
    .filter(({ other }) => world.has(other) && world.fighter(other).side === side)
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
