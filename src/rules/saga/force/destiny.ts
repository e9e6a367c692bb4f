import { note } from "../../core/lines.ts";
import { type Text, text } from "../../core/text.ts";
import type { StepOf } from "../steps/step.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { afterUse, type Limit, usesLeft } from "../uses/limits.ts";

const ONE_A_ROUND: Limit = { what: "destinyPoint", per: "round", uses: 1 };

export function destinyPointBarred({ name, system }: SagaFighter): Text | null {
  if (system.destinyPoints === 0) return text("SAGA.Force.noDestinyPoint", { name });
  return usesLeft(system, ONE_A_ROUND) === 0 ? text("SAGA.Force.oneDestinyPoint", { name }) : null;
}

/** Whatever was to follow is dropped if there is no point to spend. */
export function payDestinyPoint(
  { actor }: StepOf<"payDestinyPoint">,
  world: SagaWorld,
): SagaOutcome {
  const fighter = world.fighter(actor);
  const { name, system } = fighter;
  const reason = destinyPointBarred(fighter);
  if (reason) return { lines: [note(reason, "warning")], halts: true };
  const paid = { ...system, destinyPoints: system.destinyPoints - 1 };
  return {
    lines: [note(text("SAGA.Force.spendsDestinyPoint", { name }))],
    patch: { actor, system: afterUse(paid, ONE_A_ROUND, actor, world) },
  };
}
