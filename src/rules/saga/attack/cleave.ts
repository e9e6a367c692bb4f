import { text, verbatim } from "../../core/text.ts";
import { threatens } from "../../grid/melee.ts";
import { hasTrait } from "../derive/traits.ts";
import { reachWith } from "../map/melee.ts";
import { standingFoes } from "../sides.ts";
import type { Step, StepOf } from "../steps/step.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { markUsed, usedThisRound } from "./boons.ts";
import { lineUp } from "./shot.ts";

/** For a melee hit on someone who had hit points left. */
export function mayCleave(attacker: SagaFighter): boolean {
  const { stats } = attacker;
  return (
    hasTrait(stats, "greatCleave") ||
    (hasTrait(stats, "cleave") && !usedThisRound(attacker, "cleave"))
  );
}

/** If the hit took the last hit point, the same attack may go on to another foe in reach. */
export function cleave({ strike }: StepOf<"cleave">, world: SagaWorld): SagaOutcome {
  const attacker = world.fighter(strike.attacker);
  if (world.fighter(strike.target ?? "").system.hp.value > 0) return {};
  const [{ ground }, from] = [world, attacker.space];
  const reach = reachWith(attacker, lineUp(strike, world).attack);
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
    const steps: Step[] = [markUsed(attacker, "cleave"), { type: "strikes", strikes: [again] }];
    return { id: ref, label: verbatim(name), steps };
  });
  return {
    offer: {
      kind: "cleave",
      to: attacker.ref,
      prompt: text("SAGA.Offer.cleave.prompt", { name: attacker.name }),
      options: [...options, { id: "decline", label: text("SAGA.Offer.cleave.decline"), steps: [] }],
    },
  };
}
