import type { Choices, Ref } from "../../core/intent.ts";
import { text, verbatim } from "../../core/text.ts";
import { isOut } from "../creature.ts";
import { standingFoes } from "../sides.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import type { Step, StepOf } from "./step.ts";

/** One roll of a full attack. If its target has already fallen, the attacker may pick another. */
export function volley({ strike, others }: StepOf<"volley">, world: SagaWorld): SagaOutcome {
  const at = (target: Ref | null, targetChoices: Choices): Step[] => [
    { type: "strikes", strikes: [{ ...strike, target, targetChoices }] },
  ];
  const planned = at(strike.target, strike.targetChoices);
  const fallen =
    strike.target !== null && strike.index !== 0 && isOut(world.fighter(strike.target).system);
  if (!fallen) return { next: planned };

  const attacker = world.fighter(strike.attacker);
  const refs = new Set([...others, ...standingFoes(attacker, world)].map(({ ref }) => ref));
  const standing = [...refs]
    .map((ref) => world.fighter(ref))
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
}
