import { parseFormula, roll, type Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import { type CardButton, type Line, note, rollLine } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import { text, verbatim } from "../../core/text.ts";
import { rollAttempt } from "../checks/attempt.ts";
import { modifier, sum } from "../modifiers.ts";
import { applyLater } from "../steps/damage.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { resultAt } from "../uses/results.ts";
import { automationOf } from "../workings/automation.ts";
import { oddityOf } from "./handlers/index.ts";
import { blowOf, resultsOf } from "./meeting.ts";
import { priceOf } from "./price.ts";
import { hasOption, optionsPaid, pointBarred, type PointKind, strengthened } from "./spending.ts";
import { type Power, powerOf } from "./suite.ts";

/** The check, what it uses up, and one damage roll for all its targets. */
export function* power(step: StepOf<"power">, world: SagaWorld): Rolling<SagaOutcome> {
  const { cast, ceiling } = step;
  const { actor, aims, spent } = cast;
  const user = world.fighter(actor);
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
  const strikes = formula !== "" && (oddityOf(power).strikes?.(aims) ?? true);
  const damage = strikes ? yield* rollPowerDamage(actor, formula, lines) : 0;
  const rolled = { ...cast, total: check.total, tier: resultsOf(power).indexOf(reached), damage };

  if (power.system.who === "self") {
    const own: Step = {
      type: "powerTakes",
      cast: rolled,
      from: actor,
      aim: { ref: actor, choices: {} },
      index: 0,
      deflected: false,
    };
    return { ...outcome, next: [own, ...next] };
  }
  if (aims.length === 0 && strikes) buttons.push(...applyLater(blowOf(reached, actor, damage)));
  // Move Object's second target is only what the first is hurled at.
  const taken = power.system.handler === "moveObject" ? aims.slice(0, 1) : aims;
  const branches = taken.map((aim, index): Branch<Step> => ({
    about: aim.ref,
    steps: [{ type: "powerAimed", cast: rolled, from: actor, aim, index }],
  }));
  return { ...outcome, branches };
}

export function* rollPowerDamage(actor: Ref, formula: string, lines: Line[]): Rolling<number> {
  const { dice, flat } = parseFormula(formula);
  const rolled = yield* roll("damage", actor, { dice, flat: 0 });
  lines.push(rollLine(actor, text("SAGA.Roll.damage"), rolled, sum([modifier("formula", flat)])));
  return Math.max(0, rolled.total + flat);
}

/** The power's own options can wait until the check has been seen. */
function optionButtons(
  { cast, attempt }: StepOf<"power">,
  user: SagaFighter,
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
