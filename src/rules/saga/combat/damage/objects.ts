import * as v from "valibot";
import { rollD20, type Rolling } from "../../../core/dice.ts";
import { refSchema } from "../../../core/intent.ts";
import { note, rollLine, secretSum } from "../../../core/lines.ts";
import { text } from "../../../core/text.ts";
import { timed, without } from "../../model/timed.ts";
import { LAST_STEP, stepName, trackPenalty } from "../../model/track.ts";
import type { SagaOutcome } from "../../model/types.ts";
import { forRounds } from "../durations.ts";
import { buildOf, carriedItem } from "../objects.ts";
import { prefaced } from "../outcomes.ts";
import { incomingDamageSchema } from "../schemas.ts";
import { defineStep } from "../step-table.ts";
import { VERDICTS } from "../verdicts.ts";
import { setVitals } from "./vitals.ts";

/** The Strength check to break something by sudden force. */
export const breakOpen = defineStep(
  "force",
  { actor: refSchema, object: refSchema },
  function* ({ actor, object }, world): Rolling<SagaOutcome> {
    const bonus = world.actor(actor).stats.abilityChecks.str;
    const { breakDc } = world.actor(object).stats;
    const die = yield* rollD20("force", actor);
    const lines = [
      rollLine(actor, text("SAGA.Ability.str"), die, bonus),
      secretSum(object, text("SAGA.Stat.breakDc"), breakDc),
    ];
    if (die.total + bonus.total < breakDc.total) return { lines, verdict: VERDICTS.failure };
    return {
      ...prefaced(lines, setVitals(world.actor(object), { hp: 0 })),
      verdict: VERDICTS.success,
    };
  },
  { isEffect: true },
);

/** An overloaded object gives way a step, and again on the same count each round while it lasts. */
export const strain = defineStep(
  "strain",
  { actor: refSchema, steps: v.number() },
  ({ actor, steps }, world): SagaOutcome => {
    const object = world.actor(actor);
    const { name, system } = object;
    const step = system.step + steps;
    const encounter = world.encounter?.round && step < LAST_STEP ? world.encounter : null;
    const again = encounter ? [timed("overloaded", forRounds(1, encounter))] : [];
    const line = note(text("SAGA.Line.strains", { name }));
    return prefaced(
      [line],
      setVitals(object, { step }, { timed: [...without(system, "overloaded"), ...again] }),
    );
  },
);

/** Damage to something that is held or carried. */
export const harmItem = defineStep(
  "harmItem",
  { actor: refSchema, item: v.string(), blow: incomingDamageSchema },
  ({ actor, item: id, blow }, world): SagaOutcome => {
    const item = carriedItem(world.actor(actor), id);
    const { name, system } = item;
    if (blow.stun) return { lines: [note(text("SAGA.Line.immuneToStun", { name }))] };

    const { reduction, hp, threshold: sound } = buildOf(item);
    const threshold = sound + (world.settings.fixedThreshold ? 0 : trackPenalty(system.step));
    const left = Math.max(0, blow.amount - (blow.lightsaber ? 0 : reduction));
    const ion = blow.types.includes("ion");
    const hpLost = Math.min(hp, system.hpLost + (ion ? Math.floor(left / 2) : left));
    const shaken = left >= threshold ? (ion ? 2 : 1) : 0;
    const step = hpLost === hp ? LAST_STEP : Math.min(LAST_STEP, system.step + shaken);
    if (hpLost === hp && left >= threshold && !ion) {
      return {
        lines: [note(text("SAGA.Line.destroyed", { name }), "harm")],
        patch: { actor, loses: id },
      };
    }
    const state = stepName(step, "object");
    return {
      lines: [
        note(
          text("SAGA.Line.itemHarmed", { name, left, hp: hp - hpLost, state }),
          left > 0 ? "harm" : "plain",
        ),
      ],
      patch: { actor, items: [{ id, system: { hpLost, step } }] },
    };
  },
);
