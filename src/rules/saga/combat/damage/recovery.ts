import { rollD20, type Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { note, rollLine, secretNote } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { isLiving } from "../../model/creature.ts";
import { timed, without } from "../../model/timed.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { collect } from "../events.ts";
import { defineStep } from "../step-table.ts";
import { VERDICTS } from "../verdicts.ts";
import { kill } from "./death.ts";
import { heal } from "./healing.ts";
import { setVitals } from "./vitals.ts";

const WAKE_DC = 10;
const FATAL_MARGIN = 5;
export const RECHARGE_DC = 20;
const RECHARGE_GAIN = 5;

export const catchSecondWind = defineStep(
  "secondWind",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const actorState = world.actor(actor);
    const { system, stats } = actorState;
    const constitution = isLiving(system) ? stats.scores.con.total : 0;
    const amount = Math.max(Math.floor(system.hp.max / 4), constitution);
    const secondWind = { today: system.secondWind.today + 1, thisEncounter: true };
    return {
      patch: { actor, system: { secondWind } },
      next: [heal({ actor, amount }), ...collect("onSecondWind", { actor: actorState, world })],
    };
  },
);

export const stepUp = defineStep(
  "recover",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const actorState = world.actor(actor);
    return setVitals(actorState, { step: actorState.system.step - 1 });
  },
);

/** The Constitution check to come round. */
export const wake = defineStep(
  "wake",
  { actor: refSchema },
  function* ({ actor }, world): Rolling<SagaOutcome> {
    const sleeper = world.actor(actor);
    const { name, system, stats } = sleeper;
    const die = yield* rollD20("wake", actor);
    const total = die.total + stats.abilityChecks.con.total;
    const lines = [rollLine(actor, text("SAGA.Roll.wake"), die, stats.abilityChecks.con)];

    if (total >= WAKE_DC && die.total !== 1) {
      const amount = Math.max(1, stats.level.total);
      return { lines, verdict: VERDICTS.success, next: [heal({ actor, amount })] };
    }
    const verdict = VERDICTS.failure;
    if (!system.stunned && (die.total === 1 || total <= WAKE_DC - FATAL_MARGIN)) {
      return { lines, verdict, next: [kill({ actor })] };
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
  },
  { isEffect: true },
);

/** A droid recharges its own shields with Endurance. Anything else takes Mechanics. */
export const recharge = defineStep(
  "recharge",
  { actor: refSchema, shielded: refSchema },
  function* ({ actor, shielded }, world): Rolling<SagaOutcome> {
    const { system, stats } = world.actor(actor);
    const skill = actor === shielded && system.nature === "droid" ? "endurance" : "mechanics";
    const die = yield* rollD20("recharge", actor);
    const lines = [
      rollLine(actor, text(`SAGA.Skill.${skill}`), die, stats.skills[skill]),
      note(text("SAGA.Line.difficulty", { difficulty: RECHARGE_DC })),
    ];
    if (die.total + stats.skills[skill].total < RECHARGE_DC)
      return { lines, verdict: VERDICTS.failure };
    return { lines, verdict: VERDICTS.success, next: [raiseShield({ actor: shielded })] };
  },
);

export const raiseShield = defineStep(
  "raiseShield",
  { actor: refSchema },
  ({ actor }, world): SagaOutcome => {
    const { value: before, max } = world.actor(actor).system.shield;
    const value = Math.min(max, before + RECHARGE_GAIN);
    return {
      lines: [
        secretNote(actor, text("SAGA.Line.shieldRaised", { before, value }), undefined, "success"),
      ],
      patch: { actor, system: { shield: { value, max } } },
    };
  },
);
