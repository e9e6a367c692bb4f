import type { Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import type { Offer, Sequel } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { isCaught } from "../derive/defenses.ts";
import { forcePointBarred } from "../force-points.ts";
import type { Blow } from "../steps/parts.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { reactWith } from "./reaction.ts";
import { powerOf, readyPower } from "./suite.ts";

/** What a blow does, unless it is of energy and its target soaks it up. */
export function negateEnergyOr(
  then: Step[],
  target: Ref,
  blow: Blow,
  world: SagaWorld,
  unaware = false,
): Sequel<Step> {
  const victim = world.fighter(target);
  const power = blow.types.includes("energy") && readyPower(victim, "negateEnergy");
  if (!power || unaware || isCaught(victim.system)) return { next: then };
  const amount = blow.half ? Math.floor(blow.amount / 2) : blow.amount;
  const option = (id: string, heals: boolean): Offer<Step>["options"][number] => ({
    id,
    label: text(`SAGA.Offer.negateEnergy.${id}`, { power: power.name }),
    steps: [{ type: "negateEnergy", actor: target, item: power.id, amount, heals }, ...then],
  });
  return {
    offer: {
      kind: "negateEnergy",
      to: target,
      prompt: text("SAGA.Offer.negateEnergy.prompt", { name: victim.name, amount }),
      options: [
        option("negate", false),
        ...(forcePointBarred(victim) ? [] : [option("absorb", true)]),
        { id: "decline", label: text("SAGA.Offer.takeHit"), steps: then },
      ],
    },
  };
}

export function* negateEnergy(
  { actor, item, amount, heals }: StepOf<"negateEnergy">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const victim = world.fighter(actor);
  const { total, outcome } = yield* reactWith(victim, powerOf(victim, item), world);
  if (total === null || total < amount) return outcome;
  const healing: Step[] = heals
    ? [
        { type: "payForcePoint", actor },
        { type: "heal", actor, amount },
      ]
    : [];
  return {
    ...outcome,
    verdict: VERDICTS.negated,
    next: [...(outcome.next ?? []), ...healing],
    halts: true,
  };
}
