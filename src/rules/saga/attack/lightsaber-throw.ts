import type { Rolling } from "../../core/dice.ts";
import { note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { deed, lacking, objectIf, pickWeapon } from "../actions/deed.ts";
import { readAttempt, rollAttempt } from "../checks/attempt.ts";
import type { Attack } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import type { StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import { handle } from "../steps/weapons.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { usedThisRound } from "./boons.ts";

const RECALL_DC = 20;

/** The lightsabers that lie where they fell, for someone who can call them back. */
export function recallable({ stats }: SagaFighter): Attack[] {
  if (!hasTrait(stats, "lightsaberThrow")) return [];
  return stats.attacks.filter(
    ({ weapon: { system } }) =>
      system.group === "lightsabers" && !system.equipped && system.kept === "ground",
  );
}

export const recallLightsaber = deed({ cost: "swift" }, (doing) => {
  const { actor, panel } = doing;
  const weapon = pickWeapon(doing, recallable(actor))?.weapon;
  if (!weapon) return lacking("thrownLightsaber");
  const near = !usedThisRound(actor, "lightsaberThrow");
  return {
    img: weapon.img,
    objections: objectIf(!panel.switch("close", near), "tooFarToRecall", actor),
    steps: [
      {
        type: "recall",
        actor: actor.ref,
        weapon: weapon.id,
        attempt: readAttempt(panel, actor, { check: "useTheForce" }),
      },
    ],
  };
});

export function* recall(
  { actor, weapon, attempt }: StepOf<"recall">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const thrower = world.fighter(actor);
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
}
