import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import type { Offer, Sequel } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { heal } from "../combat/damage/healing.ts";
import { defineFeature } from "../combat/events.ts";
import { forcePointBarred, payForcePoint } from "../combat/rolls/force-points.ts";
import type { IncomingDamage } from "../combat/schemas.ts";
import { defineStep } from "../combat/step-table.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { isCaught } from "../model/derive/defenses.ts";
import type { SagaOutcome, SagaWorld } from "../model/types.ts";
import { reactWith } from "./reaction.ts";
import { powerOf, readyPower } from "./suite.ts";

/** What a blow does, unless it is of energy and its target soaks it up. */
function negateEnergyOr(
  then: Step[],
  target: Ref,
  blow: IncomingDamage,
  world: SagaWorld,
  unaware = false,
): Sequel {
  const victim = world.actor(target);
  const power = blow.types.includes("energy") && readyPower(victim, "negateEnergy");
  if (!power || unaware || isCaught(victim.system)) return { next: then };
  const amount = blow.half ? Math.floor(blow.amount / 2) : blow.amount;
  const option = (id: string, heals: boolean): Offer["options"][number] => ({
    id,
    label: text(`SAGA.Offer.negateEnergy.${id}`, { power: power.name }),
    steps: [negateEnergy({ actor: target, item: power.id, amount, heals }), ...then],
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

const negateEnergy = defineStep(
  "negateEnergy",
  { actor: refSchema, item: v.string(), amount: v.number(), heals: v.boolean() },
  function* ({ actor, item, amount, heals }, world): Rolling<SagaOutcome> {
    const victim = world.actor(actor);
    const { total, outcome } = yield* reactWith(victim, powerOf(victim, item), world);
    if (total === null || total < amount) return outcome;
    const healing: Step[] = heals ? [payForcePoint({ actor }), heal({ actor, amount })] : [];
    return {
      ...outcome,
      verdict: VERDICTS.negated,
      next: [...(outcome.next ?? []), ...healing],
      halts: true,
    };
  },
);

defineFeature("negateEnergy", {
  beforeDamage: ({ target, blow, unaware, world }, { next = [] }) =>
    negateEnergyOr(next, target, blow, world, unaware),
});
