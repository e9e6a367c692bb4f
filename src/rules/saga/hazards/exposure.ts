import * as v from "valibot";
import { rollD20, type Rolling } from "../../core/dice.ts";
import { acting, isActing, requireEncounter } from "../../core/encounter.ts";
import { refSchema } from "../../core/intent.ts";
import { type Line, note, rollLine } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { againstLine } from "../combat/against.ts";
import { dealFormula } from "../combat/damage/deal.ts";
import { moveOnTrack } from "../combat/damage/vitals.ts";
import { defineFeature } from "../combat/events.ts";
import { setPosture } from "../combat/posture.ts";
import { defineStep } from "../combat/step-table.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { isLiving, isOut } from "../model/creature.ts";
import { type Hazard, sufferedSchema } from "../model/hazard.ts";
import { modifier, sum } from "../model/modifiers.ts";
import { DEFENSES } from "../model/terms.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";

export const exposeAll = defineStep(
  "expose",
  { actors: v.array(refSchema), hazard: sufferedSchema, again: v.boolean() },
  ({ actors, hazard, again }): SagaOutcome => {
    return {
      branches: actors.map((actor) => ({
        about: actor,
        steps: [hazardAttacks({ actor, hazard, again })],
      })),
    };
  },
);

/** The hazards of those whose turn is starting. A delayed turn has started once already. */
function hazardsDue(world: SagaWorld): Step[] {
  const encounter = requireEncounter(world);
  const starting = acting(encounter)
    .filter(({ delay }) => delay !== "resuming")
    .flatMap(({ actor, brings = [] }) => [actor, ...brings]);
  return [...new Set(starting)]
    .filter((ref) => isActing(encounter, ref))
    .flatMap((ref) => repeats(world.actor(ref)));
}

export function repeats({ ref, system }: SagaActor): Step[] {
  return system.dead
    ? []
    : system.hazards.map((hazard) => exposeAll({ actors: [ref], hazard, again: true }));
}

export const hazardAttacks = defineStep(
  "hazardAttacks",
  { actor: refSchema, hazard: sufferedSchema, again: v.boolean() },
  function* ({ actor, hazard, again }, world): Rolling<SagaOutcome> {
    const victim = world.actor(actor);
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
      next.push(
        dealFormula({
          actor,
          formula: hazard.damage,
          to: [],
          blow: { types, stun: false, lightsaber: false, half: !hit },
        }),
      );
    }
    const steps = hit ? hazard.hitSteps : hazard.missSteps;
    if (steps > 0) next.push(moveOnTrack({ actor, steps }));
    if (hazard.prone && !system.prone && system.nature !== "object")
      next.push(setPosture({ actor, prone: true }));

    if (hazard.repeats && !again) next.push(hazardBegins({ actor, hazard }));
    return { lines, verdict: hit ? VERDICTS.hit : VERDICTS.miss, next };
  },
);

/** From now on it attacks at the start of each of the victim's turns. */
export const hazardBegins = defineStep(
  "hazardBegins",
  { actor: refSchema, hazard: sufferedSchema },
  ({ actor, hazard }, world): SagaOutcome => {
    const { system } = world.actor(actor);
    if (system.dead || (hazard.livingOnly && !isLiving(system))) return {};
    const hazards = [...system.hazards.filter((each) => each.name !== hazard.name), hazard];
    return {
      lines: [note(text("SAGA.Line.hazardLasts", { hazard: hazard.name }))],
      patch: { actor, system: { hazards } },
    };
  },
);

function* rollHazard(
  { ref, stats }: SagaActor,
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

export const hazardEnds = defineStep(
  "hazardEnds",
  { actor: refSchema, name: v.string() },
  ({ actor, name: hazard }, world): SagaOutcome => {
    const { name, system } = world.actor(actor);
    return {
      lines: [note(text("SAGA.Line.hazardEnds", { name, hazard }), "success")],
      patch: { actor, system: { hazards: system.hazards.filter((each) => each.name !== hazard) } },
    };
  },
);

defineFeature("hazards", { onTurnStart: ({ world }) => hazardsDue(world) });
