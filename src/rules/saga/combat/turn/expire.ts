import * as v from "valibot";
import { acting, type Clock, isActing, requireClock, roundOf, seatOf, SURPRISE } from "../../../core/clock.ts";
import { refSchema } from "../../../core/intent.ts";
import { note } from "../../../core/lines.ts";
import type { Step, StepOf } from "../../../core/steps.ts";
import { text } from "../../../core/text.ts";
import { isHelpless, isLiving, isOut } from "../../model/creature.ts";
import { hasTimed, isAnnounced, type Timed, timed, timedLabel } from "../../model/timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../../model/types.ts";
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
    const clock = requireClock(world);
    const fighter = world.fighter(actor);
    const { name, system } = fighter;

    const over = system.timed.filter(
      (each) =>
        hasRunOut(each, clock, edge) ||
        aimIsBroken(fighter, each, world) ||
        hasLapsed(fighter, each, world),
    );
    const checks = !system.stunned || world.settings.policy.stunnedCheckToWake;
    const started = edge === "end" && checks ? startWaking(fighter, clock) : [];
    const stillCaught = clock.phase === SURPRISE && world.settings.flatFootedUntilRegularTurn;
    const alerted = edge === "start" && system.flatFooted && isActing(clock, actor) && !stillCaught;
    const losesHold = isHelpless(system) && hasTimed(system, "holding");
    if (over.length + started.length === 0 && !alerted && !losesHold) return {};

    const told = fighter.hidden ? [] : over.filter(isAnnounced);
    const wakes = over.some(({ kind }) => kind === "waking") && !isDefeated(fighter);
    const next = collect("onEffectsEnd", { bearer: fighter, ended: over, cause: "turn", world });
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

function aimIsBroken(aimer: SagaFighter, { kind, other }: Timed, world: SagaWorld): boolean {
  return kind === "aiming" && world.has(other) && !canSee(aimer, world.fighter(other), world);
}

function hasRunOut({ ends, of, round, count, progress }: Timed, clock: Clock, edge: Edge): boolean {
  const now = roundOf(clock);
  if (ends === "count") {
    const current = acting(clock)[0]?.initiative ?? 0;
    return edge === "start" && (now > round || (now === round && current <= count));
  }
  // Swift actions must come in consecutive rounds, even if a turn was delayed away and never ended.
  if (progress > 0 && now > round) return true;
  // What hangs on the turn of someone who has left the fight ends with the current one.
  const theirs = isActing(clock, of) || !seatOf(clock, of);
  // A delayed turn has started once already.
  if (ends === "turnStart")
    return edge === "start" && theirs && seatOf(clock, of)?.delay !== "resuming";
  return ends === "turnEnd" && edge === "end" && theirs && now >= round;
}

/** The wait is counted from the turn in which it fell, whatever it was that knocked it out. */
function startWaking(fighter: SagaFighter, clock: Clock): Timed[] {
  const { system } = fighter;
  const waits = isOut(system) && isLiving(system) && !isDefeated(fighter);
  if (!waits || hasTimed(system, "waking", "wakingHourly")) return [];
  return [timed("waking", forRounds(ROUNDS_TO_WAKE, clock))];
}
