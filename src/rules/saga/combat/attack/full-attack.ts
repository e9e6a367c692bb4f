import * as v from "valibot";
import { type Choices, type Ref, targetSchema } from "../../../core/intent.ts";
import type { Step } from "../../../core/steps.ts";
import { text, verbatim } from "../../../core/text.ts";
import { isOut } from "../../model/creature.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { attackRequestSchema } from "../schemas.ts";
import { standingFoes } from "../sides.ts";
import { defineStep } from "../step-table.ts";
import { attackRolls } from "./attack-roll.ts";

/** One roll of a full attack. If its target has already fallen, the attacker may pick another. */
export const sharedAttackRoll = defineStep(
  "volley",
  { strike: attackRequestSchema, others: v.array(targetSchema) },
  ({ strike, others }, world): SagaOutcome => {
    const at = (target: Ref | null, targetChoices: Choices): Step[] => [
      attackRolls({ strikes: [{ ...strike, target, targetChoices }] }),
    ];
    const planned = at(strike.target, strike.targetChoices);
    const fallen =
      strike.target !== null && strike.index !== 0 && isOut(world.actor(strike.target).system);
    if (!fallen) return { next: planned };

    const attacker = world.actor(strike.attacker);
    const refs = new Set([...others, ...standingFoes(attacker, world)].map(({ ref }) => ref));
    const standing = [...refs]
      .map((ref) => world.actor(ref))
      .filter(({ system }) => !isOut(system));
    if (standing.length === 0) return { next: planned };
    const options = standing.map(({ ref, name }) => ({
      id: ref,
      label: verbatim(name),
      steps: at(ref, {}),
    }));
    return {
      offer: {
        kind: "retarget",
        to: attacker.ref,
        prompt: text("SAGA.Offer.retarget.prompt", { name: attacker.name }),
        options: [
          ...options,
          { id: "same", label: text("SAGA.Offer.retarget.same"), steps: planned },
          { id: "decline", label: text("SAGA.Offer.retarget.decline"), steps: [] },
        ],
      },
    };
  },
);
