import { spotOf } from "../../core/place.ts";
import type { Offer, Sequel } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { isLoaded } from "../combat/attack/ammunition.ts";
import { attackRolls } from "../combat/attack/attack-roll.ts";
import { attackRequest } from "../combat/attack/prepare.ts";
import { addLine } from "../combat/lines.ts";
import { moveToken } from "../combat/move-token.ts";
import { affect } from "../combat/timed-effects.ts";
import { payActions } from "../combat/turn/pay.ts";
import { effect, timed, untilNextTurn } from "../model/timed.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import { handAt } from "./crew.ts";
import { pilotGuns } from "./gunnery.ts";
import { joining, parting } from "./pursuit.ts";
import type { Contest } from "./schemas.ts";

const OUTFLOWN = -5;

export function afterDogfightRoll(
  { vehicle: own, rival: other, aim, stop }: Contest,
  won: boolean,
  world: SagaWorld,
): Sequel {
  const [vehicle, rival] = [world.actor(own), world.actor(other)];
  const pilot = handAt(vehicle, "pilot", world);
  const names = { name: vehicle.name, foe: rival.name };
  if (aim === "engage") {
    if (!won) return { next: [addLine("slipsAway", names)] };
    const back: Step[] =
      stop && rival.space ? [moveToken({ actor: other, from: spotOf(rival.space), to: stop })] : [];
    return {
      next: [...back, ...joining(vehicle, "dogfight", rival, text("SAGA.Line.locked", names))],
    };
  }
  if (!won) {
    const shaken = timed("outflown", {
      effects: [effect("attack", OUTFLOWN)],
      ...untilNextTurn(pilot.ref),
    });
    return { next: [affect(own, [shaken], text("SAGA.Line.outflown", names), "outflown")] };
  }
  if (aim === "leave")
    return { next: [...parting(own, "dogfight", other), addLine("breaksOff", names)] };
  return { offer: shotOffer(pilot, rival, world) };
}

/** The winner may fire one of the pilot's weapons, as a swift action. */
function shotOffer(pilot: SagaActor, rival: SagaActor, world: SagaWorld): Offer | undefined {
  const options = pilotGuns(pilot)
    .filter(({ weapon }) => isLoaded(weapon, world))
    .map(({ weapon, label }) => {
      const steps: Step[] = [
        payActions({ actor: pilot.ref, action: "attack", costs: ["swift"], attacks: true }),
        attackRolls({
          strikes: [
            attackRequest(pilot.ref, weapon.id, rival.ref, {
              choices: { rate: "single" },
              index: 0,
            }),
          ],
        }),
      ];
      return { id: weapon.id, label, steps };
    });
  if (options.length === 0) return undefined;
  return {
    kind: "dogfightShot",
    to: pilot.ref,
    prompt: text("SAGA.Offer.dogfightShot.prompt", {
      name: pilot.name,
      foe: rival.name,
    }),
    options: [
      ...options,
      { id: "decline", label: text("SAGA.Offer.dogfightShot.decline"), steps: [] },
    ],
  };
}
