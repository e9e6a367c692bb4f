import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { type CardButton, note } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { resultAt } from "../activations/results.ts";
import { applyLater } from "../combat/damage/roll.ts";
import { limitSchema } from "../combat/limits.ts";
import { attemptSchema } from "../combat/rolls/attempt-schema.ts";
import { rollAttempt } from "../combat/rolls/attempt.ts";
import { defineStep } from "../combat/step-table.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { automationOf } from "../model/automation.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { INTENDED_FIELDS } from "./cast.ts";
import { handlingOf } from "./handler.ts";
import { powerTakes } from "./impact.ts";
import { incomingDamageOf, resultsOf, rollPowerDamage } from "./meeting.ts";
import { priceOf } from "./price.ts";
import { powerAimed } from "./rebuke.ts";
import { hasOption, optionsPaid, pointBarred, type PointKind, strengthened } from "./spending.ts";
import { type Power, powerOf } from "./suite.ts";

/** The check, what it uses up, and one damage roll for all its targets. */
export const rollPower = defineStep(
  "power",
  {
    cast: v.object(INTENDED_FIELDS),
    attempt: attemptSchema /** A Force Point may go on the check. */,
    mayBoost: v.boolean(),
    limits: v.array(limitSchema),
    sustains: v.boolean(),
    ceiling: v.nullable(v.number()),
  },
  function* (step, world): Rolling<SagaOutcome> {
    const { cast, ceiling } = step;
    const { actor, aims, spent } = cast;
    const user = world.actor(actor);
    const power = powerOf(user, cast.item);
    const check = yield* rollAttempt(step.attempt, user, world, text("SAGA.Skill.useTheForce"));
    const {
      system,
      lines: price,
      next,
    } = priceOf(step, { ...user, system: check.system }, power, check.face, world);
    const lines = [...check.lines, ...price];
    const buttons = check.buttons.filter(
      (button) => step.mayBoost || !("forcePoint" in button.choices),
    );
    const outcome = { lines, buttons, patch: { actor, system }, next };

    const reached = resultAt(resultsOf(power), Math.min(check.total, ceiling ?? Infinity));
    if (!reached) {
      const difficulty = Math.min(...resultsOf(power).map((each) => each.difficulty));
      lines.push(note(text("SAGA.Line.difficulty", { difficulty })));
      return { ...outcome, verdict: VERDICTS.failure };
    }
    if (reached.difficulty > 0)
      lines.push(note(text("SAGA.Force.reaches", { difficulty: reached.difficulty }), "success"));
    lines.push(
      ...optionsPaid(power, spent).flatMap(({ says }) => (says ? note(verbatim(says)) : [])),
    );
    if (automationOf(power) === "reminder") {
      const { reminder } = power.system;
      lines.push(note(text("SAGA.Force.forTheGm", { power: power.name }), "warning"));
      if (reminder) lines.push(note(verbatim(reminder)));
    }
    if (spent.forcePoint === "visions")
      lines.push(note(text("SAGA.Force.visions", { years: user.stats.level.total })));
    buttons.push(...optionButtons(step, user, power));

    const { damage: formula } = strengthened(reached, power, spent);
    const strikes = formula !== "" && (handlingOf(power).strikes?.(aims) ?? true);
    const damage = strikes ? yield* rollPowerDamage(actor, formula, lines) : 0;
    const rolled = { ...cast, total: check.total, tier: resultsOf(power).indexOf(reached), damage };

    if (power.system.who === "self") {
      const own: Step = powerTakes({
        cast: rolled,
        from: actor,
        aim: { ref: actor, choices: {} },
        index: 0,
        deflected: false,
      });
      return { ...outcome, next: [own, ...next] };
    }
    if (aims.length === 0 && strikes)
      buttons.push(...applyLater(incomingDamageOf(reached, actor, damage)));
    // Move Object's second target is only what the first is hurled at.
    const taken = power.system.handler === "moveObject" ? aims.slice(0, 1) : aims;
    const branches = taken.map((aim, index): Branch => ({
      about: aim.ref,
      steps: [powerAimed({ cast: rolled, from: actor, aim, index })],
    }));
    return { ...outcome, branches };
  },
);

/** The power's own options can wait until the check has been seen. */
function optionButtons(
  { cast, attempt }: StepOf<typeof rollPower>,
  user: SagaActor,
  power: Power,
): CardButton[] {
  const points: PointKind[] = attempt.forcePoint
    ? ["destinyPoint"]
    : ["forcePoint", "destinyPoint"];
  return points
    .filter(
      (point) =>
        power.system.cost !== "reaction" &&
        cast.spent[point] === "nothing" &&
        hasOption(power, point) &&
        !pointBarred(point, user),
    )
    .map((point) => ({
      kind: "amend",
      label: text(`SAGA.Button.${point}Option`),
      choices: { [`${point}On`]: "power" },
      by: user.ref,
    }));
}
