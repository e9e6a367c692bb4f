import * as v from "valibot";
import type { Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { defineAction, lacking, pickWeapon } from "../../actions/define.ts";
import { attemptSchema } from "../../combat/rolls/attempt-schema.ts";
import { readAttempt, rollAttempt } from "../../combat/rolls/attempt.ts";
import { defineStep } from "../../combat/step-table.ts";
import { usedThisRound } from "../../combat/trait-effects.ts";
import { VERDICTS } from "../../combat/verdicts.ts";
import { violationIf } from "../../combat/violations.ts";
import { handle } from "../../combat/weapons.ts";
import type { Attack } from "../../model/derive/attacks.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { SagaActor, SagaOutcome } from "../../model/types.ts";

const RECALL_DC = 20;

/** The lightsabers that lie where they fell, for someone who can call them back. */
function recallable({ stats }: SagaActor): Attack[] {
  if (!hasTrait(stats, "lightsaberThrow")) return [];
  return stats.attacks.filter(
    ({ weapon: { system } }) =>
      system.group === "lightsabers" && !system.equipped && system.kept === "ground",
  );
}

export const recallLightsaber = defineAction(
  { icon: "fa-rotate-left", shown: (actor) => recallable(actor).length > 0, cost: "swift" },
  (context) => {
    const { actor, form } = context;
    const weapon = pickWeapon(context, recallable(actor))?.weapon;
    if (!weapon) return lacking("thrownLightsaber");
    const near = !usedThisRound(actor, "lightsaberThrow");
    return {
      img: weapon.img,
      violations: violationIf(!form.switch("close", near), "tooFarToRecall", actor),
      steps: [
        recall({
          actor: actor.ref,
          weapon: weapon.id,
          attempt: readAttempt(form, actor, { check: "useTheForce" }),
        }),
      ],
    };
  },
);

export const recall = defineStep(
  "recall",
  { actor: refSchema, weapon: v.string(), attempt: attemptSchema },
  function* ({ actor, weapon, attempt }, world): Rolling<SagaOutcome> {
    const thrower = world.actor(actor);
    const { total, lines, buttons, system } = yield* rollAttempt(
      attempt,
      thrower,
      world,
      text("SAGA.Skill.useTheForce"),
    );
    const outcome = {
      lines: [...lines, note(text("SAGA.Line.difficulty", { difficulty: RECALL_DC }))],
      buttons,
      patch: { actor, system },
    };
    if (total < RECALL_DC) return { ...outcome, verdict: VERDICTS.failure };
    const line = text("SAGA.Line.recalled", { name: thrower.name });
    return {
      ...outcome,
      verdict: VERDICTS.success,
      next: [handle(actor, weapon, { equipped: true, kept: "holster" }, line)],
    };
  },
);
