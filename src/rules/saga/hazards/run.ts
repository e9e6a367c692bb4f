import * as v from "valibot";
import { acting, isActing, requireClock } from "../../core/clock.ts";
import { rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine, type Line } from "../../core/lines.ts";
import { text, verbatim } from "../../core/text.ts";
import { againstLine } from "../against.ts";
import { isLiving, isOut } from "../creature.ts";
import { modifier, sum } from "../modifiers.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import { DEFENSES } from "../terms.ts";
import type { Begun, SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import type { Hazard } from "./schema.ts";
import { HAZARD_STEPS } from "./step.ts";

export function beginHazardStep(
  step: v.InferOutput<(typeof HAZARD_STEPS)[number]>,
  world: SagaWorld,
): Begun {
  if (step.type === "hazardAttacks") return hazardAttacks(step, world);
  if (step.type === "hazardBegins") return hazardBegins(step, world);
  if (step.type === "hazardEnds") return hazardEnds(step, world);
  const { actors, hazard, again } = step;
  return {
    branches: actors.map((actor) => ({
      about: actor,
      steps: [{ type: "hazardAttacks", actor, hazard, again }],
    })),
  };
}

/** The hazards of those whose turn is starting. A delayed turn has started once already. */
export function hazardsDue(world: SagaWorld): Step[] {
  const clock = requireClock(world);
  const starting = acting(clock)
    .filter(({ delay }) => delay !== "resuming")
    .flatMap(({ actor, brings = [] }) => [actor, ...brings]);
  return [...new Set(starting)]
    .filter((ref) => isActing(clock, ref))
    .flatMap((ref) => repeats(world.fighter(ref)));
}

export function repeats({ ref, system }: SagaFighter): Step[] {
  return system.dead
    ? []
    : system.hazards.map((hazard) => ({ type: "expose", actors: [ref], hazard, again: true }));
}

function* hazardAttacks(
  { actor, hazard, again }: StepOf<"hazardAttacks">,
  world: SagaWorld,
): Rolling<SagaOutcome> {
  const victim = world.fighter(actor);
  const { name, system } = victim;
  if (system.dead) return { lines: [note(text("SAGA.Line.pastHarm", { name }))] };
  if (hazard.livingOnly && !isLiving(system))
    return { lines: [note(text("SAGA.Line.hazardImmune", { name, hazard: hazard.name }))] };

  const lines: Line[] = [];
  const hit =
    hazard.hitsUnconscious && isOut(system) ? true : yield* rollHazard(victim, hazard, lines);
  const next: Step[] = [];
  if (hazard.damage && (hit || hazard.missDamage === "half")) {
    const types = hazard.damageType === "untyped" ? [] : [hazard.damageType];
    next.push({
      type: "deal",
      actor,
      formula: hazard.damage,
      to: [],
      blow: { types, stun: false, lightsaber: false, half: !hit },
    });
  }
  const steps = hit ? hazard.hitSteps : hazard.missSteps;
  if (steps > 0) next.push({ type: "shift", actor, steps });
  if (hazard.prone && !system.prone && system.nature !== "object")
    next.push({ type: "posture", actor, prone: true });

  if (hazard.repeats && !again) next.push({ type: "hazardBegins", actor, hazard });
  return { lines, verdict: hit ? VERDICTS.hit : VERDICTS.miss, next };
}

/** From now on it attacks at the start of each of the victim's turns. */
function hazardBegins({ actor, hazard }: StepOf<"hazardBegins">, world: SagaWorld): SagaOutcome {
  const { system } = world.fighter(actor);
  if (system.dead || (hazard.livingOnly && !isLiving(system))) return {};
  const hazards = [...system.hazards.filter((each) => each.name !== hazard.name), hazard];
  return {
    lines: [note(text("SAGA.Line.hazardLasts", { hazard: hazard.name }))],
    patch: { actor, system: { hazards } },
  };
}

function* rollHazard(
  { ref, stats }: SagaFighter,
  { name, attack, defense }: Hazard,
  lines: Line[],
): Rolling<boolean> {
  const die = yield* rollD20("hazard", ref);
  lines.push(
    rollLine(ref, verbatim(name), die, sum([modifier("hazard", attack)])),
    againstLine(ref, text(`${DEFENSES.labels}.${defense}`), stats[defense]),
  );
  return die.total === 20 || (die.total !== 1 && die.total + attack >= stats[defense].total);
}

function hazardEnds({ actor, name: hazard }: StepOf<"hazardEnds">, world: SagaWorld): SagaOutcome {
  const { name, system } = world.fighter(actor);
  return {
    lines: [note(text("SAGA.Line.hazardEnds", { name, hazard }), "success")],
    patch: { actor, system: { hazards: system.hazards.filter((each) => each.name !== hazard) } },
  };
}
