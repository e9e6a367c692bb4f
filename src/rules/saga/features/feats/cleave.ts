import type { Step } from "../../../core/steps.ts";
import { text, verbatim } from "../../../core/text.ts";
import { threatens } from "../../../grid/melee.ts";
import { attackRolls } from "../../combat/attack/attack-roll.ts";
import { prepareAttack } from "../../combat/attack/prepare.ts";
import { defineFeature } from "../../combat/events.ts";
import { reachWith } from "../../combat/map/reach.ts";
import { attackRequestSchema } from "../../combat/schemas.ts";
import { standingFoes } from "../../combat/sides.ts";
import { defineStep } from "../../combat/step-table.ts";
import { markUsed, usedThisRound } from "../../combat/trait-effects.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { SagaActor, SagaOutcome } from "../../model/types.ts";

/** Cleave: once a round, dropping a foe in melee gives an attack on another within reach. */
defineFeature("cleave", {
  afterHit({ hit: { strike, damage }, world }) {
    if (!damage.melee || strike.target === null || strike.purpose.kind === "item") return [];
    const { hp, nature } = world.actor(strike.target).system;
    const couldDrop = hp.value > 0 && nature !== "object";
    return couldDrop && mayCleave(world.actor(strike.attacker)) ? [cleave({ strike })] : [];
  },
});

function mayCleave(attacker: SagaActor): boolean {
  const { stats } = attacker;
  return (
    hasTrait(stats, "greatCleave") ||
    (hasTrait(stats, "cleave") && !usedThisRound(attacker, "cleave"))
  );
}

/** If the hit took the last hit point, the same attack may go on to another foe in reach. */
const cleave = defineStep(
  "cleave",
  { strike: attackRequestSchema },
  ({ strike }, world): SagaOutcome => {
    const attacker = world.actor(strike.attacker);
    if (world.actor(strike.target ?? "").system.hp.value > 0) return {};
    const [{ ground }, from] = [world, attacker.space];
    const reach = reachWith(attacker, prepareAttack(strike, world).attack);
    const foes = standingFoes(attacker, world).filter(
      ({ space }) => !ground || !from || !space || threatens(ground, from, reach, space),
    );
    if (foes.length === 0) return {};
    const options = foes.map(({ ref, name }) => {
      const again = {
        ...strike,
        target: ref,
        targetChoices: {},
        index: null,
        purpose: { kind: "damage" as const },
      };
      const steps: Step[] = [markUsed(attacker, "cleave"), attackRolls({ strikes: [again] })];
      return { id: ref, label: verbatim(name), steps };
    });
    return {
      offer: {
        kind: "cleave",
        to: attacker.ref,
        prompt: text("SAGA.Offer.cleave.prompt", { name: attacker.name }),
        options: [
          ...options,
          { id: "decline", label: text("SAGA.Offer.cleave.decline"), steps: [] },
        ],
      },
    };
  },
);
