import { type Encounter, requireEncounter } from "../../core/encounter.ts";
import { regroup } from "../../core/groups.ts";
import type { Intent } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { TrackerActionId } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, UserError } from "../../core/text.ts";
import { byWhoeverIsActing, gapLeft, requireTurn, trackerAction } from "../../core/tracker.ts";
import { declarers, DECLARING, isDeclaring, moveClock, segmentOf } from "../phases.ts";
import { callDeclarer, finishDeclaring } from "../steps/declarations.ts";
import { beginRound, endRound, placeByPerception, refreshRound } from "../steps/round.ts";
import type { D6, D6Action, D6Outcome, D6World } from "../types.ts";
import { planSegment } from "./segment.ts";

function timing(
  reserved: D6Action["reserved"],
  open: (encounter: Encounter, intent: Intent, world: D6World) => D6Outcome,
): D6Action {
  return trackerAction<D6>(
    reserved,
    ({ encounter, intent, world }) => open(encounter, intent, world),
    "D6.Action",
  );
}

/** Whoever's turn it is has declared all that they mean to. */
function closeDeclaration(encounter: Encounter, intent: Intent, world: D6World): D6Outcome {
  requireTurn(encounter, intent);
  const finish = declarers(world).map(({ ref }): Step => finishDeclaring({ actor: ref }));
  return { next: [...finish, callDeclarer({})] };
}

const skipDeclarer = timing("gm", closeDeclaration);

const resolveSegment: D6Action = {
  reserved: "gm",
  plan(intent, world) {
    requireTurn(requireEncounter(world), intent);
    return planSegment(intent, world);
  },
};

export const TRACKER_ACTIONS: Record<TrackerActionId | "resolveSegment", D6Action> = {
  resolveSegment,

  // There is nothing to roll: Perception is compared as a code.
  rollInitiative: timing("ownerOfTargets", ({ seats }, { targets }, world) => ({
    lines: [note(text("D6.Line.byPerception"))],
    encounter: placeByPerception(
      seats.filter(({ actor }) => targets.some(({ ref }) => ref === actor)),
      world,
    ),
  })),

  group: timing("gm", (encounter, intent) => ({ encounter: regroup(encounter, intent) })),

  startCombat: timing("gm", ({ round, seats }, _, world) => {
    if (round > 0) throw new UserError("BB.Problem.turnOver");
    // Someone who was taken out of an earlier fight in mid-round still has that round's list,
    // and effects that count that fight's rounds.
    const stale = seats.filter(({ actor }) => {
      const { hasDeclared, timed } = world.actor(actor).system;
      return hasDeclared || timed.some(({ ends }) => ends === "roundEnd");
    });
    const refresh = stale.map(({ actor }): Step => refreshRound({ actor }));
    return { next: [...refresh, beginRound({})] };
  }),

  endTurn: byWhoeverIsActing(timing(undefined, closeDeclaration), "D6.Objection.notYet"),

  nextTurn: {
    keepsTime: true,
    reserved: "gm",
    plan: (intent, world) =>
      (isDeclaring(world.encounter) ? skipDeclarer : resolveSegment).plan(intent, world),
  },

  nextRound: timing("gm", (encounter, intent) => {
    requireTurn(encounter, intent);
    return { next: [endRound({})] };
  }),

  // A round's declarations and segments cannot be stepped through twice.
  previousTurn: timing("gm", () => {
    throw new UserError("D6.Problem.noWayBack");
  }),

  // Something else has moved the tracker, such as a module or a deletion.
  beginTurn: timing("gm", (encounter, intent) => {
    requireTurn(encounter, intent);
    if (isDeclaring(encounter))
      return { encounter: gapLeft(encounter, intent) ?? {}, next: [callDeclarer({})] };
    if (segmentOf(encounter) > 0) return { encounter: moveClock(encounter, { turn: null }) };
    return { encounter: { phase: DECLARING }, next: [callDeclarer({})] };
  }),
};
