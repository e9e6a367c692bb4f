import * as v from "valibot";
import {
  acting,
  combatantOf,
  type Encounter,
  isActing,
  requireEncounter,
  roundOf,
  SURPRISE,
} from "../../../core/encounter.ts";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Step, StepOf } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { isHelpless, isLiving, isOut } from "../../model/creature.ts";
import { hasTimed, isAnnounced, timed, type TimedEffect, timedLabel } from "../../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../model/types.ts";
import { strain } from "../damage/objects.ts";
import { wake } from "../damage/recovery.ts";
import { forRounds } from "../durations.ts";
import { collect } from "../events.ts";
import { letGo } from "../holds.ts";
import { canSee } from "../map/sight.ts";
import { isDefeated } from "../sides.ts";
import { defineStep } from "../step-table.ts";
import { hasLapsed } from "./lapses.ts";

type Edge = StepOf<typeof expireEffects>["edge"];

const ROUNDS_TO_WAKE = 10;

/** A step for each one in the fight who has something to end or begin at this edge of the turn. */
export function sweeps(world: SagaWorld, edge: Edge): Step[] {
  return world
    .roster()
    .map((actor): StepOf<typeof expireEffects> => expireEffects({ actor, edge }))
    .filter((step) => expireEffects.run(step, world).patch);
}

export const expireEffects = defineStep(
  "sweep",
  { actor: refSchema, edge: v.picklist(["start", "end"]) },
  ({ actor, edge }, world): SagaOutcome => {
    const encounter = requireEncounter(world);
    const actorState = world.actor(actor);
    const { name, system } = actorState;

    const over = system.timed.filter(
      (each) =>
        hasRunOut(each, encounter, edge) ||
        aimIsBroken(actorState, each, world) ||
        hasLapsed(actorState, each, world),
    );
    const checks = !system.stunned || world.settings.policy.stunnedCheckToWake;
    const started = edge === "end" && checks ? startWaking(actorState, encounter) : [];
    const stillCaught = encounter.phase === SURPRISE && world.settings.flatFootedUntilRegularTurn;
    const alerted =
      edge === "start" && system.flatFooted && isActing(encounter, actor) && !stillCaught;
    const losesHold = isHelpless(system) && hasTimed(system, "holding");
    if (over.length + started.length === 0 && !alerted && !losesHold) return {};

    const told = actorState.hidden ? [] : over.filter(isAnnounced);
    const wakes = over.some(({ kind }) => kind === "waking") && !isDefeated(actorState);
    const next = collect("onEffectsEnd", { bearer: actorState, ended: over, cause: "turn", world });
    if (over.some(({ kind }) => kind === "overloaded")) next.push(strain({ actor, steps: 1 }));
    if (losesHold) next.push(letGo({ actor }));
    return {
      lines: told.map((each) =>
        note(text("SAGA.Line.effectEnds", { effect: timedLabel(each), name })),
      ),
      patch: {
        actor,
        system: {
          timed: [...system.timed.filter((each) => !over.includes(each)), ...started],
          flatFooted: system.flatFooted && !alerted,
        },
      },
      branches: wakes ? [{ about: actor, steps: [wake({ actor })] }] : [],
      next,
    };
  },
);

function aimIsBroken(aimer: SagaActor, { kind, other }: TimedEffect, world: SagaWorld): boolean {
  return kind === "aiming" && world.has(other) && !canSee(aimer, world.actor(other), world);
}

function hasRunOut(
  { ends, of, round, count, progress }: TimedEffect,
  encounter: Encounter,
  edge: Edge,
): boolean {
  const now = roundOf(encounter);
  if (ends === "count") {
    const current = acting(encounter)[0]?.initiative ?? 0;
    return edge === "start" && (now > round || (now === round && current <= count));
  }
  // Swift actions must come in consecutive rounds, even if a turn was delayed away and never ended.
  if (progress > 0 && now > round) return true;
  // What hangs on the turn of someone who has left the fight ends with the current one.
  const theirs = isActing(encounter, of) || !combatantOf(encounter, of);
  // A delayed turn has started once already.
  if (ends === "turnStart")
    return edge === "start" && theirs && combatantOf(encounter, of)?.delay !== "resuming";
  return ends === "turnEnd" && edge === "end" && theirs && now >= round;
}

/** The wait is counted from the turn in which it fell, whatever it was that knocked it out. */
function startWaking(actor: SagaActor, encounter: Encounter): TimedEffect[] {
  const { system } = actor;
  const waits = isOut(system) && isLiving(system) && !isDefeated(actor);
  if (!waits || hasTimed(system, "waking", "wakingHourly")) return [];
  return [timed("waking", forRounds(ROUNDS_TO_WAKE, encounter))];
}
