import { type Line, note } from "../../core/lines.ts";
import { heal } from "../../saga/steps/healing.ts";
import { framed, fromSaga, sagaWorld } from "../border.ts";
import type { FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";
import type { FantasyStepOf } from "./step.ts";

const SUSPENDED_TURNS = 2;

export function suspendRegeneration(
  { actor }: FantasyStepOf<"suspendRegeneration">,
  world: FantasyWorld,
): FantasyOutcome {
  const { name, system } = world.fighter(actor);
  if (system.dead) return {};
  return {
    lines: [note(line("regenerationStops", { name }), "warning")],
    patch: {
      actor,
      system: { regeneration: { ...system.regeneration, suspendedTurns: SUSPENDED_TURNS } },
    },
  };
}

/** Two rounds of suspension do not outlast the encounter, or a rest. */
export function resumeRegeneration(
  { actor }: FantasyStepOf<"resumeRegeneration">,
  world: FantasyWorld,
): FantasyOutcome {
  const { regeneration } = world.fighter(actor).system;
  return { patch: { actor, system: { regeneration: { ...regeneration, suspendedTurns: 0 } } } };
}

export function regenerate(
  { actor }: FantasyStepOf<"regenerate">,
  world: FantasyWorld,
): FantasyOutcome {
  const { name, system, stats, hidden } = world.fighter(actor);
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
    heal({ type: "heal", actor, amount: regeneration.value }, sagaWorld(world)),
    world,
  );
  return hidden ? { ...healed, lines: [] } : framed(told("regenerates"), healed);
}
