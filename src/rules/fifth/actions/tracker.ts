import type { Clock, Seat } from "../../core/clock.ts";
import { rollForLatecomers, rollForOrder } from "../../core/initiative.ts";
import { note } from "../../core/lines.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { Problem, text } from "../../core/text.ts";
import { keepingTime, targetSeats } from "../../core/tracker.ts";
import { advanceTurn } from "../../core/turn-order.ts";
import { refreshActions } from "../budget.ts";
import { give, liftLeftovers } from "../condition-changes.ts";
import { isDown } from "../creature.ts";
import { held } from "../held.ts";
import { isHiddenFrom } from "../map/sight.ts";
import type { Fifth, FifthWorld } from "../types.ts";

export const rollInitiative = keepingTime<Fifth>("ownerOfTargets", ({ clock, intent }) => ({
  next: [rollForOrder({ seats: targetSeats(clock, intent).map(({ id }) => id) })],
}));

/** Those whom the GM has marked unaware, and those from whom every foe is hidden. */
function isSurprised({ actor, aware }: Seat, { seats }: Clock, world: FifthWorld): boolean {
  const fighter = world.fighter(actor);
  const foes = seats
    .map((seat) => world.fighter(seat.actor))
    .filter((other) => areFoes(fighter, other) && !isDown(other.system));
  return !aware || (foes.length > 0 && foes.every((foe) => isHiddenFrom(foe, fighter)));
}

export const startCombat = keepingTime<Fifth>("gm", ({ clock, world }) => {
  if (clock.round > 0) throw new Problem("BB.Problem.turnOver");
  const surprised = clock.seats.filter((seat) => isSurprised(seat, clock, world));
  const branches = surprised.map(({ actor }) => ({
    about: actor,
    steps: [give(actor, held("surprised", world.settings.edition.surprise(actor)))],
  }));
  const leftovers = clock.seats.flatMap(({ actor }) => liftLeftovers(world.fighter(actor)));
  return {
    lines: [note(text("BB.Turn.round", { round: 1 }))],
    clock: { round: 1, phase: "", turn: null },
    branches,
    next: [
      ...leftovers,
      ...clock.seats.map(({ actor }): Step => refreshActions({ actor })),
      ...rollForLatecomers(clock),
      advanceTurn({ toNextRound: false }),
    ],
  };
});
