import type { CombatantState, Encounter } from "../../core/encounter.ts";
import { rollForLatecomers, rollForOrder } from "../../core/initiative.ts";
import { note } from "../../core/lines.ts";
import { areFoes } from "../../core/sides.ts";
import type { Step } from "../../core/steps.ts";
import { text, UserError } from "../../core/text.ts";
import { targetCombatants, trackerAction } from "../../core/tracker.ts";
import { advanceTurn } from "../../core/turn-order.ts";
import { refreshActions } from "../budget.ts";
import { give, liftLeftovers } from "../condition-changes.ts";
import { isDown } from "../creature.ts";
import { held } from "../held.ts";
import { isHiddenFrom } from "../map/sight.ts";
import type { Fifth, FifthWorld } from "../types.ts";

export const rollInitiative = trackerAction<Fifth>("ownerOfTargets", ({ encounter, intent }) => ({
  next: [rollForOrder({ seats: targetCombatants(encounter, intent).map(({ id }) => id) })],
}));

/** Those whom the GM has marked unaware, and those from whom every foe is hidden. */
function isSurprised(
  { actor, aware }: CombatantState,
  { seats }: Encounter,
  world: FifthWorld,
): boolean {
  const actorState = world.actor(actor);
  const foes = seats
    .map((seat) => world.actor(seat.actor))
    .filter((other) => areFoes(actorState, other) && !isDown(other.system));
  return !aware || (foes.length > 0 && foes.every((foe) => isHiddenFrom(foe, actorState)));
}

export const startCombat = trackerAction<Fifth>("gm", ({ encounter, world }) => {
  if (encounter.round > 0) throw new UserError("BB.Problem.turnOver");
  const surprised = encounter.seats.filter((seat) => isSurprised(seat, encounter, world));
  const branches = surprised.map(({ actor }) => ({
    about: actor,
    steps: [give(actor, held("surprised", world.settings.edition.surprise(actor)))],
  }));
  const leftovers = encounter.seats.flatMap(({ actor }) => liftLeftovers(world.actor(actor)));
  return {
    lines: [note(text("BB.Turn.round", { round: 1 }))],
    encounter: { round: 1, phase: "", turn: null },
    branches,
    next: [
      ...leftovers,
      ...encounter.seats.map(({ actor }): Step => refreshActions({ actor })),
      ...rollForLatecomers(encounter),
      advanceTurn({ toNextRound: false }),
    ],
  };
});
