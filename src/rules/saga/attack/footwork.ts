import { clockFor } from "../../core/clock.ts";
import { rollD20, type Rolling } from "../../core/dice.ts";
import type { Ref } from "../../core/intent.ts";
import { note, rollLine } from "../../core/lines.ts";
import { type Spot, writeSpots } from "../../core/place.ts";
import { total } from "../../core/records.ts";
import { text } from "../../core/text.ts";
import { isHelpless } from "../creature.ts";
import { hasTrait } from "../derive/traits.ts";
import { allowanceOf } from "../map/allowance.ts";
import { affect, posture } from "../steps/effects.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { prefaced } from "../steps/vitals.ts";
import { effect, timed, timedOf, untilNextTurn } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { boon, hasBoon } from "./boons.ts";

// Feats and talents that come of moving.

const SKIRMISH_SQUARES = 2;
const ACROBATIC_STRIKE = 2;
const RECOVERY_DC = 20;

/** Running Attack: an attack does not end a plain move. */
export function runsOn(fighter: SagaFighter, { attacks, action }: StepOf<"pay">): boolean {
  return (
    attacks &&
    action !== "charge" &&
    allowanceOf(fighter).gait === "move" &&
    hasTrait(fighter.stats, "runningAttack")
  );
}

/**
 * Skirmisher, after a move of so many squares. On the map, `leg` says between which squares, and
 * a shorter leg is remembered, since a move may be dragged in parts.
 */
export function skirmish(
  mover: SagaFighter,
  squares: number,
  world: SagaWorld,
  leg?: { from: Spot; to: Spot },
): Step[] {
  const { ref: actor, system, stats } = mover;
  if (!hasTrait(stats, "skirmisher") || hasBoon(mover, "skirmisher")) return [];
  const earlier = timedOf(system, "used").filter(({ detail }) => detail.startsWith("skirmisher "));
  const markAt = (spot: Spot): string => `skirmisher ${writeSpots([spot])}`;
  const start = earlier[0]?.detail ?? (leg ? markAt(leg.from) : "");
  const away = !leg || markAt(leg.to) !== start;
  if (!away || squares + total(earlier.map(({ count }) => count)) < SKIRMISH_SQUARES) {
    const begun = timed("used", {
      detail: start,
      count: squares,
      ends: "turnEnd",
      of: actor,
    });
    return leg ? [affect(actor, [begun])] : [];
  }
  // With no tracker it must outlast the start of the next action, which stands for a new turn.
  const lasts = clockFor(world.clock, actor)
    ? untilNextTurn(actor)
    : { ends: "turnEnd" as const, of: actor };
  return [
    {
      type: "bestow",
      actor,
      bestowed: boon(mover, "skirmisher", { effects: [effect("attack", 1)], ...lasts }),
    },
  ];
}

/** Acrobatic Strike, against each foe who has been tumbled past. */
export function acrobaticStrike(tumbler: SagaFighter, foes: Ref[]): Step[] {
  if (!hasTrait(tumbler.stats, "acrobaticStrike")) return [];
  const actor = tumbler.ref;
  const effects = [effect("attack", ACROBATIC_STRIKE, "competence")];
  return foes.map((other) => ({
    type: "bestow",
    actor,
    bestowed: boon(tumbler, "acrobaticStrike", {
      other,
      effects,
      spentBy: "attack",
      ends: "turnEnd",
      of: actor,
    }),
  }));
}

/** A change of posture, unless it is a knock-down that Acrobatic Recovery cancels. */
export function* keepFooting(step: StepOf<"posture">, world: SagaWorld): Rolling<SagaOutcome> {
  const { ref, name, system, stats } = world.fighter(step.actor);
  const knocked = step.prone && !step.willing && !system.prone && !isHelpless(system);
  if (!knocked || !hasTrait(stats, "acrobaticRecovery")) return posture(step, world);
  const die = yield* rollD20("footing", ref);
  const lines = [
    rollLine(ref, text("SAGA.Skill.acrobatics"), die, stats.skills.acrobatics),
    note(text("SAGA.Line.difficulty", { difficulty: RECOVERY_DC })),
  ];
  if (die.total + stats.skills.acrobatics.total < RECOVERY_DC)
    return prefaced(lines, posture(step, world));
  return { lines: [...lines, note(text("SAGA.Line.keepsFooting", { name }), "success")] };
}
