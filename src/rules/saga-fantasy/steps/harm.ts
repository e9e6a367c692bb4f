import { note, secretNote } from "../../core/lines.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { applyDamage, harm, thresholdLine } from "../../saga/combat/damage/apply.ts";
import { killingBlow } from "../../saga/combat/damage/death.ts";
import { heal } from "../../saga/combat/damage/healing.ts";
import { setVitals } from "../../saga/combat/damage/vitals.ts";
import { prefaced } from "../../saga/combat/outcomes.ts";
import { isOut } from "../../saga/model/creature.ts";
import { LAST_STEP } from "../../saga/model/track.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../../saga/model/types.ts";
import { framed, fromSaga, sagaActor, sagaWorld } from "../border.ts";
import type { FantasyOutcome, FantasyWorld } from "../types.ts";
import { line } from "../words.ts";
import { conducts, isElectric, throughProtections } from "./protection.ts";
import { suspendRegeneration } from "./regeneration.ts";
import { fallAsleep } from "./sleep.ts";

/** This game's protections come first. What gets through them wounds as in Saga, with three exceptions. */
export function fantasyHarm(
  { actor, blow }: StepOf<typeof applyDamage>,
  world: FantasyWorld,
): FantasyOutcome {
  const actorState = world.actor(actor);
  const target = sagaActor(actorState);
  const saga = sagaWorld(world);
  if (target.system.dead)
    return { lines: [note(text("SAGA.Line.pastHarm", { name: target.name }))] };

  const { left, lines } = throughProtections(actorState, blow);
  if (left < 0) return { lines, next: [heal({ actor, amount: -left })] };
  if (left === 0 && !blow.finishing) return { lines: [...lines, note(text("SAGA.Line.noDamage"))] };

  const { value, suspendedBy } = actorState.system.regeneration;
  const suspends = left > 0 && value > 0 && suspendedBy.some((type) => blow.types.includes(type));
  const after: Step[] = suspends ? [suspendRegeneration({ actor })] : [];
  const steps = isElectric(blow) && conducts(actorState.system) ? 2 : 1;

  const plain = { ...blow, amount: left, half: false, types: [], steps };
  const outcome = blow.finishing
    ? fromSaga(finish(target, left, saga), world)
    : blow.stun
      ? subdue(target, left, steps, world)
      : fromSaga(harm(target, plain, saga), world);
  return { ...framed(lines, outcome, after), dealt: { to: actor, amount: left } };
}

/** A coup de grace kills at Fortitude. Otherwise it costs a step, and kills if that is the last. */
function finish(target: SagaActor, damage: number, world: SagaWorld): SagaOutcome {
  const { ref, system, stats } = target;
  const fortitude = stats.fortitude.total;
  const [hp, step] = [system.hp.value - damage, system.step + 1];
  const told = secretNote(
    ref,
    line(damage >= fortitude ? "reachesFortitude" : "underFortitude", { damage, fortitude }),
  );
  const outcome = prefaced([told], setVitals(target, { hp, step }));
  const dies = damage >= fortitude || step >= LAST_STEP || hp <= 0;
  return dies ? killingBlow(outcome, target, false, world) : outcome;
}

/** Nonlethal damage never kills. Each point past 0 hit points is an hour of sleep. */
function subdue(
  target: SagaActor,
  damage: number,
  steps: number,
  world: FantasyWorld,
): FantasyOutcome {
  const { ref: actor, system, stats } = target;
  const massive = damage >= stats.threshold.total;
  const [hp, step] = [system.hp.value - damage, system.step + (massive ? steps : 0)];
  const lines = [note(line("nonlethal")), thresholdLine(target, damage, massive)];
  // Someone who is down from their wounds is no better off for a knock on the head.
  const sleeps = isOut(system) ? system.stunned : hp <= 0 || step >= LAST_STEP;
  const next: Step[] = sleeps ? [fallAsleep({ actor, hours: Math.max(0, -hp) })] : [];
  return framed(lines, fromSaga(setVitals(target, { hp, step }), world), next);
}
