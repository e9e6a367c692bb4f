import { rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine, secretNote } from "../../core/lines.ts";
import type { StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { provoke } from "../../saga/combat/attack/opportunity.ts";
import type { moveToken } from "../../saga/combat/move-token.ts";
import type { tumblePast } from "../../saga/combat/movement/tumble.ts";
import { VERDICTS } from "../../saga/combat/verdicts.ts";
import { endGrapples } from "../grapples.ts";
import type { FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";

/** The Acrobatics check to enter a foe's square. */
export function* slipPast(
  { actor, guards, difficulty }: StepOf<typeof tumblePast>,
  world: FantasyWorld,
): Rolling<FantasyOutcome> {
  const { name, stats } = world.actor(actor);
  const die = yield* rollD20("tumble", actor);
  const lines = [
    rollLine(actor, text("FANTASY.Skill.acrobatics"), die, stats.checks.acrobatics),
    // The DC gives the foe's Reflex away.
    ...guards.map((foe) => secretNote(foe, text("SAGA.Line.difficulty", { difficulty }))),
  ];
  if (die.total + stats.checks.acrobatics.total >= difficulty)
    return { lines, verdict: VERDICTS.success };
  const verdict = VERDICTS.failure;
  if (stats.reach.total === 0) return { lines, verdict, next: [provoke({ actor, guards })] };
  return { lines: [...lines, note(line("stopsShort", { name }))], verdict, halts: true };
}

/** Every move on the map comes to this, so no way of leaving keeps up a grapple. */
export function walkAway(
  { actor, from, to }: StepOf<typeof moveToken>,
  world: FantasyWorld,
): FantasyOutcome {
  const patch = { actor, moves: { from, to } };
  if (!world.has(actor)) return { patch };
  const mover = world.actor(actor);
  const next = endGrapples({ ...mover, space: mover.space && { ...mover.space, ...to } }, world);
  return next.length > 0 ? { patch, next } : { patch };
}
