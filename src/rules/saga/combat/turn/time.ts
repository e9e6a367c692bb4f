import { type Ref, refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import { futile } from "../../../core/plans.ts";
import type { Violation } from "../../../core/ruleset.ts";
import type { Step, StepOf } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { afterEncounter } from "../../../core/timed.ts";
import { isAnnounced, type TimedEffect, timedLabel } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { collect } from "../events.ts";
import { defineStep } from "../step-table.ts";

/** A minute or more goes by for someone, and so for whatever was to end on their next turn. */
export function timePassing(actor: Ref, world: SagaWorld): Step[] {
  const others = world.roster().filter((ref) => ref !== actor);
  return [actor, ...others]
    .map((bearer): StepOf<typeof timePasses> => timePasses({ actor: bearer, spentBy: actor }))
    .filter((step) => outlasted(step, world).length > 0);
}

function outlasted({ actor, spentBy }: StepOf<typeof timePasses>, world: SagaWorld): TimedEffect[] {
  const { timed } = world.actor(actor).system;
  const lasting = afterEncounter(timed);
  return actor === spentBy
    ? timed.filter((each) => !lasting.includes(each))
    : timed.filter(
        ({ of, ends }) => of === spentBy && (ends === "turnStart" || ends === "turnEnd"),
      );
}

export const timePasses = defineStep(
  "timePasses",
  { actor: refSchema, spentBy: refSchema },
  (step, world): SagaOutcome => {
    const bearer = world.actor(step.actor);
    const { ref: actor, name, hidden, system } = bearer;
    const over = outlasted(step, world);
    return {
      lines: (hidden ? [] : over.filter(isAnnounced)).map((each) =>
        note(text("SAGA.Line.effectEnds", { effect: timedLabel(each), name })),
      ),
      patch: { actor, system: { timed: system.timed.filter((each) => !over.includes(each)) } },
      next: collect("onEffectsEnd", { bearer, ended: over, cause: "time", world }),
    };
  },
);

/** A hazard attacks every round, so it has to be dealt with before minutes or hours can go by. */
export function hazardsFirst({ name, system }: SagaActor): Violation[] {
  const hazards = system.dead ? [] : system.hazards;
  return futile(
    hazards.map((hazard) => text("SAGA.Objection.hazardFirst", { name, hazard: hazard.name })),
  );
}
