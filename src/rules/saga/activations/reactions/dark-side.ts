import type { Patch } from "../../../core/ruleset.ts";
import { text } from "../../../core/text.ts";
import { say } from "../../actions/deed.ts";
import { hasTrait } from "../../derive/traits.ts";
import { canSee } from "../../map/sight.ts";
import { alliesOf, isActive } from "../../sides.ts";
import type { Step, StepOf } from "../../steps/step.ts";
import { effect, hasTimed, timed } from "../../timed.ts";
import type { Saga, SagaFighter, SagaOutcome, SagaWorld } from "../../types.ts";
import { givenBy } from "./given.ts";

const REVENGE = 2;

export function revengeFor(fallen: SagaFighter, world: SagaWorld): Step[] {
  if (fallen.system.nature === "object") return [];
  const avengers = alliesOf(fallen, world).filter(
    (ally) =>
      hasTrait(ally.stats, "revenge") &&
      isActive(ally) &&
      fallen.stats.level.total >= ally.stats.level.total &&
      canSee(ally, fallen, world),
  );
  const effects = [effect("attack", REVENGE, "force"), effect("damage", REVENGE, "force")];
  return avengers.flatMap((ally): Step[] => [
    say("avenges", { name: ally.name, fallen: fallen.name }),
    {
      type: "bestow",
      actor: ally.ref,
      bestowed: timed("bestowed", { ...givenBy(ally, "revenge"), effects }),
    },
  ]);
}

/** Temptation takes its toll for each point that is spent. A Destiny Point counts double. */
export function temptedBy({ actor, system }: Patch<Saga>, world: SagaWorld): Step[] {
  const before = world.fighter(actor).system;
  if (!hasTimed(before, "tempted")) return [];
  const after = { ...before, ...system };
  const toll =
    Math.max(0, before.forcePoints - after.forcePoints) +
    2 * Math.max(0, before.destinyPoints - after.destinyPoints);
  return toll > 0 ? [{ type: "offerToll", actor, toll }] : [];
}

export function offerToll({ actor, toll }: StepOf<"offerToll">, world: SagaWorld): SagaOutcome {
  const args = { name: world.fighter(actor).name, toll };
  return {
    offer: {
      kind: "temptation",
      to: actor,
      prompt: text("SAGA.Offer.temptation.prompt", args),
      options: [
        {
          id: "giveIn",
          label: text("SAGA.Offer.temptation.giveIn", args),
          steps: [{ type: "darken", actor, by: toll }],
        },
        {
          id: "resist",
          label: text("SAGA.Offer.temptation.resist", args),
          steps: [{ type: "shift", actor, steps: toll }],
        },
      ],
    },
  };
}
