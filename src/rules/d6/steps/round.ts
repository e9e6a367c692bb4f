import * as v from "valibot";
import { pipsOf } from "../../core/die-codes.ts";
import {
  type CombatantState,
  encounterOf,
  type EncounterPatch,
  type InitiativeState,
  requireEncounter,
  turnKey,
} from "../../core/encounter.ts";
import { refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { NEW_ROUND } from "../character.ts";
import { DECLARING, moveClock, segmentOf, stillActing } from "../phases.ts";
import { defineStep } from "../step-table.ts";
import type { D6Outcome, D6World } from "../types.ts";
import { callDeclarer } from "./declarations.ts";
import { rollForDeath } from "./wounds.ts";

/** A tracker sorts from the highest number down, so a place in it is this less Perception's pips. */
const TOP_PLACE = 30;

/** Places newcomers by Perception, lowest first and NPCs before heroes. Copies of an NPC form a group. */
export function placeByPerception(seats: CombatantState[], world: D6World): EncounterPatch {
  const placed = seats.map(({ id, actor, kin, group }): [string, Partial<InitiativeState>] => {
    const { hero, system } = world.actor(actor);
    const initiative = TOP_PLACE - (pipsOf(system.attributes.perception) ?? 0);
    const copies = hero ? [] : seats.filter((seat) => seat.kin === kin);
    return [id, { initiative, rank: hero ? 0 : 1, group: group || (copies.length > 1 ? kin : "") }];
  });
  return { seats: Object.fromEntries(placed) };
}

export const beginRound = defineStep("beginRound", {}, (_, world): D6Outcome => {
  const { seats, round: last } = requireEncounter(world);
  const round = last + 1;
  const newcomers = seats.filter(({ initiative }) => initiative === null);
  return {
    lines: [note(text("D6.Line.round", { round }))],
    encounter: { ...placeByPerception(newcomers, world), round, phase: DECLARING, turn: null },
    next: [callDeclarer({})],
  };
});

/** The round goes on while anyone who can still act has more declared. */
export const endSegment = defineStep(
  "endSegment",
  { key: v.string() },
  ({ key }, world): D6Outcome => {
    const encounter = requireEncounter(world);
    // The GM may have moved on while the segment waited for an answer.
    if (turnKey(encounter) !== key) return {};
    const segment = segmentOf(encounter);
    return stillActing(world).some(({ system }) => system.declared.length > segment)
      ? { stands: true, encounter: moveClock(encounter, { phase: `segment ${segment + 1}` }) }
      : { stands: true, branches: [{ about: null, steps: [endRound({})] }] };
  },
);

/** Clears what lasts for a round, and the effects whose last round this is. */
export const refreshRound = defineStep(
  "refresh",
  { actor: refSchema },
  ({ actor }, world): D6Outcome => {
    // Outside a fight, any round that an effect was to end in is long past.
    const now = encounterOf(world.encounter, actor)?.round ?? Infinity;
    const timed = world
      .actor(actor)
      .system.timed.filter(({ ends, round }) => ends !== "roundEnd" || round > now);
    return { patch: { actor, system: { ...NEW_ROUND, timed } } };
  },
);

export const endRound = defineStep("endRound", {}, (_, world): D6Outcome => {
  const everyone = [...new Set(requireEncounter(world).seats.map(({ actor }) => actor))];
  const dying = everyone.filter((actor) => world.actor(actor).system.wound === "mortallyWounded");
  const refreshes = everyone.map((actor): Step => refreshRound({ actor }));
  return {
    branches: [
      ...dying.map((actor): Branch => ({
        about: actor,
        steps: [rollForDeath({ actor })],
      })),
      { about: null, steps: [...refreshes, beginRound({})] },
    ],
  };
});
