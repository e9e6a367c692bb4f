import * as v from "valibot";
import type { Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { type Line, note } from "../../../core/lines.ts";
import { text, verbatim } from "../../../core/text.ts";
import { killingBlow } from "../../combat/damage/death.ts";
import { heal } from "../../combat/damage/healing.ts";
import { setVitals } from "../../combat/damage/vitals.ts";
import { afterUse, type Limit } from "../../combat/limits.ts";
import { unmarked } from "../../combat/marks.ts";
import { prefaced } from "../../combat/outcomes.ts";
import { attemptSchema } from "../../combat/rolls/attempt-schema.ts";
import { rollAgainst } from "../../combat/rolls/check.ts";
import { defineStep } from "../../combat/step-table.ts";
import { isOut } from "../../model/creature.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { careSchema } from "./care.ts";

/** These two are counted on the patient. */
export const FIRST_AID: Limit = { what: "firstAid", per: "day", uses: 1 };
export const LONG_TERM_CARE: Limit = { what: "longTermCare", per: "day", uses: 1 };

/** Stands for the injury of failing to wake, among the names of persistent conditions. */
export const INJURY = "$injury";

export const treat = defineStep(
  "treat",
  {
    actor: refSchema,
    patient: refSchema,
    attempt: attemptSchema,
    difficulty: v.number(),
    care: careSchema,
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { outcome, margin } = yield* rollAgainst(step, world);
    return { ...outcome, next: [takeCare({ actor: step.patient, care: step.care, margin })] };
  },
);

export const takeCare = defineStep(
  "takeCare",
  { actor: refSchema, care: careSchema, margin: v.number() },
  ({ actor, care, margin }, world): SagaOutcome => {
    const patient = world.actor(actor);
    const { system, stats } = patient;
    const told = (key: string): Line[] => [
      note(text(`SAGA.Line.${key}`, { name: patient.name }), "success"),
    ];
    if (margin < 0) return care.kind === "surgery" && care.risky ? botched(patient, world) : {};

    switch (care.kind) {
      case "firstAid":
        return healOnce(patient, levelOf(patient) + margin, FIRST_AID, world);
      case "revivify":
        return {
          lines: told("revivified"),
          patch: { actor, system: { dead: false, timed: unmarked(system, "justDied") } },
        };
      case "prosthesis":
        return { lines: told("prosthesisFitted"), patch: { actor, system: { cybernetic: true } } };
      case "cure":
        return care.condition === null
          ? { lines: told("cured") }
          : relieve(patient, care.condition);
      case "surgery":
        if (care.condition !== null) return relieve(patient, care.condition);
        return {
          next: [heal({ actor, amount: Math.max(1, stats.abilities.con) * levelOf(patient) })],
        };
    }
  },
);

export const nurse = defineStep("nurse", { actor: refSchema }, ({ actor }, world): SagaOutcome => {
  const patient = world.actor(actor);
  const lines = [note(text("SAGA.Line.nursed", { name: patient.name }))];
  return { lines, ...healOnce(patient, levelOf(patient), LONG_TERM_CARE, world) };
});

/** What healing by level goes by. */
export function levelOf({ stats }: SagaActor): number {
  return Math.max(1, stats.level.total);
}

function healOnce(
  { ref: actor, system }: SagaActor,
  amount: number,
  limit: Limit,
  world: SagaWorld,
): SagaOutcome {
  return {
    patch: { actor, system: afterUse(system, limit, actor, world) },
    next: [heal({ actor, amount })],
  };
}

function relieve(patient: SagaActor, condition: string): SagaOutcome {
  const { ref: actor, system } = patient;
  const injury = condition === INJURY;
  const args = {
    name: patient.name,
    condition: injury ? text("SAGA.Care.injury") : verbatim(condition),
  };
  return {
    lines: [note(text("SAGA.Line.conditionEnded", args), "success")],
    patch: {
      actor,
      system: injury
        ? { injured: false }
        : {
            persistent: system.persistent.filter((each) => each !== condition),
            hazards: system.hazards.filter(({ name }) => name !== condition),
          },
    },
  };
}

/** Damage equal to the threshold, which no shield or armor stops. */
function botched(patient: SagaActor, world: SagaWorld): SagaOutcome {
  const { system, stats } = patient;
  if (system.dead) return {};
  const hp = system.hp.value - Math.max(1, stats.threshold.total);
  const line = note(text("SAGA.Line.surgeryBotched", { name: patient.name }), "harm");
  const outcome = prefaced([line], setVitals(patient, { hp, step: system.step + 1 }));
  return hp <= 0 ? killingBlow(outcome, patient, !isOut(system), world) : outcome;
}
