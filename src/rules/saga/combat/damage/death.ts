import { refSchema } from "../../../core/intent.ts";
import { note, secretNote } from "../../../core/lines.ts";
import type { Step } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { isLiving, NOT_MARKED_DEFEATED } from "../../model/creature.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { without } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { freshDeath } from "../marks.ts";
import { lessForcePoint } from "../rolls/force-points.ts";
import { defineStep } from "../step-table.ts";
import { setVitals } from "./vitals.ts";

/** Death, unless the victim spends a Force Point. That only saves one who was still standing. */
export function killingBlow(
  harm: SagaOutcome,
  victim: SagaActor,
  standing: boolean,
  world: SagaWorld,
): SagaOutcome {
  const { ref: actor, name, system } = victim;
  const death: Step[] = [kill({ actor })];
  const avertible = standing || world.settings.forcePointStopsAnyDeath;
  if (
    !avertible ||
    system.forcePoints === 0 ||
    hasTrait(victim.stats, "severed") ||
    system.nature === "object"
  )
    return { ...harm, next: death };

  const spend: Step[] = [cheatDeath({ actor })];
  return {
    ...harm,
    offer: {
      kind: "cheatDeath",
      to: actor,
      prompt: text("SAGA.Offer.cheatDeath.prompt", { name }),
      options: [
        { id: "spend", label: text("SAGA.Offer.cheatDeath.spend"), steps: spend },
        { id: "decline", label: text("SAGA.Offer.cheatDeath.decline"), steps: death },
      ],
    },
  };
}

export const cheatDeath = defineStep(
  "cheatDeath",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const victim = world.actor(actor);
    const { name, system } = victim;
    if (system.forcePoints === 0) {
      return {
        lines: [note(text("SAGA.Line.noForcePoint", { name }))],
        next: [kill({ actor })],
      };
    }
    const left = system.forcePoints - 1;
    const outcome = setVitals(victim, { hp: 0 }, lessForcePoint(system));
    const [told, veiled] = [
      text("SAGA.Line.cheatsDeath", { name, left }),
      text("SAGA.Veiled.cheatsDeath", { name }),
    ];
    return { ...outcome, lines: [...outcome.lines, secretNote(actor, told, veiled, "success")] };
  },
);

export const kill = defineStep("die", { actor: refSchema }, ({ actor }, world): SagaOutcome => {
  const victim = world.actor(actor);
  const outcome = setVitals(
    victim,
    { hp: 0 },
    {
      dead: true,
      beforeDefeat: NOT_MARKED_DEFEATED,
      timed: [
        ...without(victim.system, "waking", "wakingHourly"),
        ...(isLiving(victim.system) ? freshDeath(actor, world) : []),
      ],
    },
  );
  const key = isLiving(victim.system) ? "SAGA.Line.dies" : "SAGA.Line.destroyed";
  return { ...outcome, lines: [...outcome.lines, note(text(key, { name: victim.name }), "harm")] };
});
