import * as v from "valibot";
import type { Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { defineStep } from "../combat/step-table.ts";
import { type Creature, isOut } from "../model/creature.ts";
import { type TimedEffect, timedOf } from "../model/timed.ts";
import type { SagaOutcome } from "../model/types.ts";
import { rollReaction } from "./check.ts";

const CONCENTRATION_DC = 15;

/** One mark for each target of a power that is being kept up. Its `detail` is the power's key. */
export function sustainedBy(creature: Creature): TimedEffect[] {
  return timedOf(creature, "sustaining");
}

export const concentrate = defineStep(
  "concentrate",
  { actor: refSchema, damage: v.number() },
  function* ({ actor, damage }, world): Rolling<SagaOutcome> {
    const user = world.actor(actor);
    const lose: Step[] = [stopSustaining({ actor, breaks: true })];
    if (isOut(user.system)) return { next: lose };
    const difficulty = CONCENTRATION_DC + damage;
    const { total, lines, system } = yield* rollReaction(user, world);
    return {
      lines: [...lines, note(text("SAGA.Force.concentrates", { name: user.name, difficulty }))],
      patch: { actor, system },
      next: total >= difficulty ? [] : lose,
    };
  },
  { isEffect: true },
);

/** If it `breaks`, those whom the power holds are let go at once. */
export const stopSustaining = defineStep(
  "stopSustaining",
  { actor: refSchema, breaks: v.boolean() },
  ({ actor, breaks }, world): SagaOutcome => {
    const { name, system } = world.actor(actor);
    const marks = sustainedBy(system);
    const held = breaks ? marks.filter(({ other }) => world.has(other)) : [];
    return {
      lines: held
        .slice(0, 1)
        .map((mark) => note(text("SAGA.Force.losesHold", { name, power: mark.name }), "warning")),
      patch: { actor, system: { timed: system.timed.filter((each) => !marks.includes(each)) } },
      next: held.map(({ other, detail }) => liftPower({ actor: other, key: detail })),
    };
  },
);

export const liftPower = defineStep(
  "liftPower",
  { actor: refSchema, key: v.string() },
  ({ actor, key }, world): SagaOutcome => {
    const kept = world
      .actor(actor)
      .system.timed.filter(({ kind, detail }) => kind !== "bestowed" || detail !== key);
    return { patch: { actor, system: { timed: kept } } };
  },
);
