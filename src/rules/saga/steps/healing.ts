import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isLiving, isOut } from "../creature.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import type { StepOf } from "./step.ts";
import { setVitals } from "./vitals.ts";

/** Healing, or for a machine repair. Any at all brings the fallen up one step, still prone. */
export function heal({ actor, amount }: StepOf<"heal">, world: SagaWorld): SagaOutcome {
  const patient = world.fighter(actor);
  const { name, system } = patient;
  if (system.dead) {
    const key = isLiving(system) ? "SAGA.Line.pastHealing" : "SAGA.Line.pastRepair";
    return { lines: [note(text(key, { name }), "warning")] };
  }
  const step = isOut(system) && amount > 0 ? system.step - 1 : system.step;
  const outcome = setVitals(patient, { hp: system.hp.value + amount, step });
  return outcome.lines.length > 0 ? outcome : { lines: [note(text("SAGA.Line.noChange"))] };
}
