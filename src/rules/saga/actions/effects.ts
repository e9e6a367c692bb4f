import { labelled } from "../../core/action-form.ts";
import { encounterOf, isActing, roundOf } from "../../core/encounter.ts";
import { options } from "../../core/schema.ts";
import { signed, text, verbatim } from "../../core/text.ts";
import { forRounds } from "../combat/durations.ts";
import { affect } from "../combat/timed-effects.ts";
import { BONUS_TYPES, EFFECT_TARGETS } from "../model/effects.ts";
import { formFor, MODIFIER_LIMITS } from "../model/modifiers.ts";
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
  icon: "fa-wand-magic-sparkles",
  asks: true,
  plan({ actor, choices }, world) {
    const { name } = world.actor(actor);
    const form = formFor(choices);
    const called = form.text("effectName");
    const target = form.pick("effectTarget", labelled(EFFECT_TARGETS), "attack");
    const value = form.number("effectValue", -2, MODIFIER_LIMITS);
    const type = form.pick("effectType", labelled(BONUS_TYPES), "untyped");
    const ends = form.pick("duration", labelled(DURATIONS), "turnStart");

    const encounter = encounterOf(world.encounter, actor);
    const rounds = ends === "count" ? form.number("rounds", 1, [1, 999]) : 0;
    // On one's own turn, the next turn is next round's.
    const round = encounter ? roundOf(encounter) + Number(isActing(encounter, actor)) : 0;
    const timing =
      encounter && ends === "count"
        ? forRounds(rounds, encounter)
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
      form,
      opening: { next: [affect(actor, [added], line)] },
    };
  },
};
