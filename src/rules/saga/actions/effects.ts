import { clockFor, isActing, roundOf } from "../../core/clock.ts";
import { labelled } from "../../core/panel.ts";
import { options } from "../../core/schema.ts";
import { signed, text, verbatim } from "../../core/text.ts";
import { forRounds } from "../combat/durations.ts";
import { affect } from "../combat/timed-effects.ts";
import { BONUS_TYPES, EFFECT_TARGETS } from "../model/effects.ts";
import { MODIFIER_LIMITS, panelFor } from "../model/modifiers.ts";
import { effect, timed } from "../model/timed.ts";
import type { SagaAction } from "../model/types.ts";

const DURATIONS = options("SAGA.Duration", [
  "turnStart",
  "turnEnd",
  "count",
  "nextAttack",
  "encounter",
  "removed",
]);

/** A bonus or penalty of the user's own making. */
export const addEffect: SagaAction = {
  asks: true,
  plan({ actor, choices }, world) {
    const { name } = world.fighter(actor);
    const panel = panelFor(choices);
    const called = panel.text("effectName");
    const target = panel.pick("effectTarget", labelled(EFFECT_TARGETS), "attack");
    const value = panel.number("effectValue", -2, MODIFIER_LIMITS);
    const type = panel.pick("effectType", labelled(BONUS_TYPES), "untyped");
    const ends = panel.pick("duration", labelled(DURATIONS), "turnStart");

    const clock = clockFor(world.clock, actor);
    const rounds = ends === "count" ? panel.number("rounds", 1, [1, 999]) : 0;
    // On one's own turn, the next turn is next round's.
    const round = clock ? roundOf(clock) + Number(isActing(clock, actor)) : 0;
    const timing =
      clock && ends === "count"
        ? forRounds(rounds, clock)
        : ({ ends: ends === "count" ? "encounter" : ends, of: actor, round } as const);
    const added = timed("custom", {
      name: called,
      effects: [effect(target, value, type)],
      ...timing,
    });
    const line = text("SAGA.Line.effectAdded", {
      name,
      value: signed(value),
      target: text(`SAGA.EffectTarget.${target}`),
    });
    return {
      title: called ? verbatim(called) : text("SAGA.Action.addEffect"),
      tags: [text(`${DURATIONS.labels}.${ends}`)],
      panel,
      opening: { next: [affect(actor, [added], line)] },
    };
  },
};
