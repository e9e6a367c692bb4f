import * as v from "valibot";
import { clockFor } from "../../core/clock.ts";
import type { Ref } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isOut } from "../creature.ts";
import { hasTrait } from "../derive/traits.ts";
import { harm } from "../steps/harm.ts";
import { blowSchema } from "../steps/parts.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { timed, type Timed } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import { afterUse, type Limit, usesLeft } from "../uses/limits.ts";
import { timingOf } from "../uses/results.ts";

const LIMIT: Limit = { what: "delayDamage", per: "encounter", uses: 1 };
const DELAYED = "SAGA.Trait.delayDamage";

/** Once in a fight, a blow can be put off until the end of its victim's next turn. */
export function harmOrDelay(step: StepOf<"harm">, world: SagaWorld): SagaOutcome {
  const { actor, blow } = step;
  const { name, system, stats } = world.fighter(actor);
  const able = hasTrait(stats, "delayDamage") && usesLeft(system, LIMIT) > 0 && !isOut(system);
  if (step.now || !able || !clockFor(world.clock, actor)) return harm(step, world);
  return {
    offer: {
      kind: "delayDamage",
      to: actor,
      prompt: text("SAGA.Offer.delayDamage.prompt", {
        name,
        amount: blow.half ? Math.floor(blow.amount / 2) : blow.amount,
      }),
      options: [
        { id: "delay", label: text(DELAYED), steps: [{ type: "delayBlow", actor, blow }] },
        {
          id: "decline",
          label: text("SAGA.Offer.takeHit"),
          steps: [{ type: "harm", now: true, actor, blow }],
        },
      ],
    },
  };
}

export function delayBlow({ actor, blow }: StepOf<"delayBlow">, world: SagaWorld): SagaOutcome {
  const { name, system } = world.fighter(actor);
  if (usesLeft(system, LIMIT) === 0) return { next: [{ type: "harm", now: true, actor, blow }] };
  const waiting = timed("variant", {
    name: DELAYED,
    detail: JSON.stringify(blow),
    ...timingOf("endOfNextTurn", actor, actor, world),
  });
  return {
    lines: [note(text("SAGA.Line.delaysDamage", { name }))],
    patch: {
      actor,
      system: {
        used: afterUse(system, LIMIT, actor, world).used,
        timed: [...system.timed, waiting],
      },
    },
  };
}

/** The blows that these timed effects, now over, were holding back. */
export function delayedBlows(actor: Ref, over: readonly Timed[]): Step[] {
  return over.flatMap(({ kind, name, detail }): Step[] => {
    if (kind !== "variant" || name !== DELAYED) return [];
    const read = v.safeParse(v.pipe(v.string(), v.parseJson(), blowSchema), detail);
    return read.success ? [{ type: "harm", now: true, actor, blow: read.output }] : [];
  });
}
