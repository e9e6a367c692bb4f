import { encounterOf } from "../../../core/encounter.ts";
import { type Spot, writeSpots } from "../../../core/place.ts";
import { total } from "../../../core/records.ts";
import type { Step } from "../../../core/steps.ts";
import { defineFeature } from "../../combat/events.ts";
import { affect, bestow } from "../../combat/timed-effects.ts";
import { hasTraitBonus, traitBonus } from "../../combat/trait-effects.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import { effect, timed, timedOf, untilNextTurn } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";

const SKIRMISH_SQUARES = 2;

/**
 * Skirmisher, after a move of so many squares. On the map, `leg` says between which squares, and
 * a shorter leg is remembered, since a move may be dragged in parts.
 */
function skirmish(
  mover: SagaActor,
  squares: number,
  world: SagaWorld,
  leg?: { from: Spot; to: Spot },
): Step[] {
  const { ref: actor, system, stats } = mover;
  if (!hasTrait(stats, "skirmisher") || hasTraitBonus(mover, "skirmisher")) return [];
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
  const lasts = encounterOf(world.encounter, actor)
    ? untilNextTurn(actor)
    : { ends: "turnEnd" as const, of: actor };
  return [
    bestow({
      actor,
      bestowed: traitBonus(mover, "skirmisher", { effects: [effect("attack", 1)], ...lasts }),
    }),
  ];
}

defineFeature("skirmisher", {
  onMove: ({ mover, squares, leg, world }) => skirmish(mover, squares, world, leg),
});
