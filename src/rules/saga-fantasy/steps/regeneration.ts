import { refSchema } from "../../core/intent.ts";
import { type Line, note } from "../../core/lines.ts";
import { heal } from "../../saga/combat/damage/healing.ts";
import { framed, fromSaga, sagaWorld } from "../border.ts";
import { defineStep } from "../step-table.ts";
import type { FantasyOutcome } from "../types.ts";
import { line } from "../words.ts";

const SUSPENDED_TURNS = 2;

export const suspendRegeneration = defineStep(
  "suspendRegeneration",
  { actor: refSchema },
  ({ actor }, world): FantasyOutcome => {
    const { name, system } = world.actor(actor);
    if (system.dead) return {};
    return {
      lines: [note(line("regenerationStops", { name }), "warning")],
      patch: {
        actor,
        system: { regeneration: { ...system.regeneration, suspendedTurns: SUSPENDED_TURNS } },
      },
    };
  },
);

/** Two rounds of suspension do not outlast the encounter, or a rest. */
export const resumeRegeneration = defineStep(
  "resumeRegeneration",
  { actor: refSchema },
  ({ actor }, world): FantasyOutcome => {
    const { regeneration } = world.actor(actor).system;
    return { patch: { actor, system: { regeneration: { ...regeneration, suspendedTurns: 0 } } } };
  },
);

export const regenerate = defineStep(
  "regenerate",
  { actor: refSchema },
  ({ actor }, world): FantasyOutcome => {
    const { name, system, stats, hidden } = world.actor(actor);
    const { regeneration, hp } = system;
    if (stats.asSaga.system.dead) return {};
    // A hidden creature mends without a word on the card.
    const told = (key: string): Line[] => (hidden ? [] : [note(line(key, { name }))]);
    if (regeneration.suspendedTurns > 0) {
      const waited = { ...regeneration, suspendedTurns: regeneration.suspendedTurns - 1 };
      return { lines: told("noRegeneration"), patch: { actor, system: { regeneration: waited } } };
    }
    if (hp.value === hp.max) return {};
    const healed = fromSaga(
      heal.run({ actor, amount: regeneration.value }, sagaWorld(world)),
      world,
    );
    return hidden ? { ...healed, lines: [] } : framed(told("regenerates"), healed);
  },
);
