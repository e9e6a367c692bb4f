import { rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine, secretNote } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { isLiving } from "../creature.ts";
import { forceRecovery } from "../force/hooks.ts";
import { timed, without } from "../timed.ts";
import type { SagaOutcome, SagaWorld } from "../types.ts";
import type { StepOf } from "./step.ts";
import { VERDICTS } from "./strike.ts";
import { setVitals } from "./vitals.ts";

const WAKE_DC = 10;
const FATAL_MARGIN = 5;
export const RECHARGE_DC = 20;
const RECHARGE_GAIN = 5;

export function catchSecondWind({ actor }: StepOf<"secondWind">, world: SagaWorld): SagaOutcome {
  const fighter = world.fighter(actor);
  const { system, stats } = fighter;
  const constitution = isLiving(system) ? stats.scores.con.total : 0;
  const amount = Math.max(Math.floor(system.hp.max / 4), constitution);
  const secondWind = { today: system.secondWind.today + 1, thisEncounter: true };
  return {
    patch: { actor, system: { secondWind } },
    next: [{ type: "heal", actor, amount }, ...forceRecovery(fighter)],
  };
}

export function stepUp({ actor }: StepOf<"recover">, world: SagaWorld): SagaOutcome {
  const fighter = world.fighter(actor);
  return setVitals(fighter, { step: fighter.system.step - 1 });
}

/** The Constitution check to come round. */
export function* wake({ actor }: StepOf<"wake">, world: SagaWorld): Rolling<SagaOutcome> {
  const sleeper = world.fighter(actor);
  const { name, system, stats } = sleeper;
  const die = yield* rollD20("wake", actor);
  const total = die.total + stats.abilityChecks.con.total;
  const lines = [rollLine(actor, text("SAGA.Roll.wake"), die, stats.abilityChecks.con)];

  if (total >= WAKE_DC && die.total !== 1) {
    const amount = Math.max(1, stats.level.total);
    return { lines, verdict: VERDICTS.success, next: [{ type: "heal", actor, amount }] };
  }
  const verdict = VERDICTS.failure;
  if (!system.stunned && (die.total === 1 || total <= WAKE_DC - FATAL_MARGIN)) {
    return { lines, verdict, next: [{ type: "die", actor }] };
  }
  const hourly = [
    ...without(system, "waking", "wakingHourly"),
    timed("wakingHourly", { ends: "removed" }),
  ];
  return {
    lines: [...lines, note(text("SAGA.Line.staysOut", { name }), "harm")],
    verdict,
    patch: { actor, system: { injured: true, timed: hourly } },
  };
}

/** A droid recharges its own shields with Endurance. Anything else takes Mechanics. */
export function* recharge(
  { actor, shielded }: StepOf<"recharge">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const { system, stats } = world.fighter(actor);
  const skill = actor === shielded && system.nature === "droid" ? "endurance" : "mechanics";
  const die = yield* rollD20("recharge", actor);
  const lines = [
    rollLine(actor, text(`SAGA.Skill.${skill}`), die, stats.skills[skill]),
    note(text("SAGA.Line.difficulty", { difficulty: RECHARGE_DC })),
  ];
  if (die.total + stats.skills[skill].total < RECHARGE_DC)
    return { lines, verdict: VERDICTS.failure };
  return { lines, verdict: VERDICTS.success, next: [{ type: "raiseShield", actor: shielded }] };
}

export function raiseShield({ actor }: StepOf<"raiseShield">, world: SagaWorld): SagaOutcome {
  const { value: before, max } = world.fighter(actor).system.shield;
  const value = Math.min(max, before + RECHARGE_GAIN);
  return {
    lines: [
      secretNote(actor, text("SAGA.Line.shieldRaised", { before, value }), undefined, "success"),
    ],
    patch: { actor, system: { shield: { value, max } } },
  };
}
