import * as v from "valibot";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { isLiving, isOut } from "../../model/creature.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { defineStep } from "../step-table.ts";
import { setVitals } from "./vitals.ts";

/** Healing, or for a machine repair. Any at all brings the fallen up one step, still prone. */
export const heal = defineStep(
  "heal",
  { actor: refSchema, amount: v.number() },
  ({ actor, amount }, world): SagaOutcome => {
    const patient = world.actor(actor);
    const { name, system } = patient;
    if (system.dead) {
      const key = isLiving(system) ? "SAGA.Line.pastHealing" : "SAGA.Line.pastRepair";
      return { lines: [note(text(key, { name }), "warning")] };
    }
    const step = isOut(system) && amount > 0 ? system.step - 1 : system.step;
    const outcome = setVitals(patient, { hp: system.hp.value + amount, step });
    return outcome.lines.length > 0 ? outcome : { lines: [note(text("SAGA.Line.noChange"))] };
  },
);
