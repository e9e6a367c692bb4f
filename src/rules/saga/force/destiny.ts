import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import { type Text, text } from "../../core/text.ts";
import { afterUse, type Limit, usesLeft } from "../combat/limits.ts";
import { defineStep } from "../combat/step-table.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";

const ONE_A_ROUND: Limit = { what: "destinyPoint", per: "round", uses: 1 };

export function destinyPointBarred({ name, system }: SagaActor): Text | null {
  if (system.destinyPoints === 0) return text("SAGA.Force.noDestinyPoint", { name });
  return usesLeft(system, ONE_A_ROUND) === 0 ? text("SAGA.Force.oneDestinyPoint", { name }) : null;
}

/** Whatever was to follow is dropped if there is no point to spend. */
export const payDestinyPoint = defineStep(
  "payDestinyPoint",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const actorState = world.actor(actor);
    const { name, system } = actorState;
    const reason = destinyPointBarred(actorState);
    if (reason) return { lines: [note(reason, "warning")], halts: true };
    const paid = { ...system, destinyPoints: system.destinyPoints - 1 };
    return {
      lines: [note(text("SAGA.Force.spendsDestinyPoint", { name }))],
      patch: { actor, system: afterUse(paid, ONE_A_ROUND, actor, world) },
    };
  },
);
