import * as v from "valibot";
import { roll, rollD20, type Rolling } from "../../core/dice.ts";
import { refSchema } from "../../core/intent.ts";
import { type Line, note, rollLine } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { againstLine } from "../combat/against.ts";
import { bonusDice } from "../combat/attack/damage.ts";
import { addLine } from "../combat/lines.ts";
import { prefaced } from "../combat/outcomes.ts";
import { attemptSchema } from "../combat/rolls/attempt-schema.ts";
import { rollCheck } from "../combat/rolls/check.ts";
import { defineStep } from "../combat/step-table.ts";
import { VERDICTS } from "../combat/verdicts.ts";
import { isHelpless, isOut } from "../model/creature.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { hullOf } from "../model/hulls.ts";
import { abilityModifier, modifier, sum } from "../model/modifiers.ts";
import type { Size } from "../model/sizes.ts";
import { hasTimed } from "../model/timed.ts";
import type { SagaActor, SagaOutcome } from "../model/types.ts";
import { handAt, occupantsOf, pilotReaction } from "./crew.ts";
import { type CollidingBody, type Crash, crashSchema } from "./schemas.ts";
import { battering } from "./wreck.ts";

const AVOID_DC = 15;

/** The d6 that a body deals. The rules start at Large; a person deals one die, and anything smaller none. */
export const COLLISION_DICE: Partial<Record<Size, number>> = {
  small: 1,
  medium: 1,
  large: 2,
  huge: 4,
  gargantuan: 6,
  colossal: 8,
};

export function bodyOf({ ref, system, stats }: SagaActor): CollidingBody {
  return {
    actor: ref,
    dice: (COLLISION_DICE[system.size] ?? 0) + hullOf(system).collisionDice,
    strength: stats.abilities.str,
  };
}

/** A collision is an area attack, so one that misses still does half. */
function judged(
  crash: Crash,
  victim: SagaActor,
  total: number,
  face: number,
): SagaOutcome & { lines: Line[] } {
  const { reflex } = victim.stats;
  const hit = face === 20 || (face !== 1 && total >= reflex.total);
  return {
    lines: [againstLine(victim.ref, text("SAGA.Stat.reflex"), reflex)],
    verdict: hit ? VERDICTS.hit : VERDICTS.miss,
    next: [offerToAvoid({ crash: { ...crash, half: !hit } })],
  };
}

export const rollToRam = defineStep(
  "ram",
  { actor: refSchema, attempt: attemptSchema, crash: crashSchema },
  function* (step, world): Rolling<SagaOutcome> {
    const { outcome, total } = yield* rollCheck(step, world, text("SAGA.Skill.pilot"));
    // It is a skill check, so no face hits or misses by itself.
    return {
      ...outcome,
      ...prefaced(
        outcome.lines,
        judged(step.crash, world.actor(step.crash.other.actor ?? ""), total, 0),
      ),
    };
  },
);

export const drift = defineStep(
  "drift",
  { bonus: v.number(), crash: crashSchema },
  function* ({ bonus, crash }, world): Rolling<SagaOutcome> {
    const die = yield* rollD20("drift", crash.vehicle);
    const line = rollLine(
      crash.vehicle,
      text("SAGA.Roll.attack"),
      die,
      sum([modifier("size", bonus)]),
    );
    return prefaced(
      [line],
      judged(crash, world.actor(crash.vehicle), die.total + bonus, die.total),
    );
  },
);

export const offerToAvoid = defineStep(
  "collide",
  { crash: crashSchema },
  ({ crash }, world): SagaOutcome => {
    const strike: Step[] = [impact({ crash })];
    const vehicle = crash.dodger === null ? null : world.actor(crash.dodger);
    if (!vehicle || isOut(vehicle.system) || hasTimed(vehicle.system, "allOut", "outOfControl"))
      return { next: strike };
    const pilot = handAt(vehicle, "pilot", world);
    if (isOut(pilot.system)) return { next: strike };
    return {
      offer: {
        kind: "avoidCollision",
        to: pilot.ref,
        prompt: text("SAGA.Offer.avoidCollision.prompt", {
          name: pilot.name,
          difficulty: AVOID_DC,
        }),
        options: [
          {
            id: "avoid",
            label: text("SAGA.Offer.avoidCollision.avoid"),
            steps: [avoid({ actor: pilot.ref, crash })],
          },
          { id: "decline", label: text("SAGA.Offer.takeHit"), steps: strike },
        ],
      },
    };
  },
);

/** Success halves a collision, and cancels one that was only a graze. */
export const avoid = defineStep(
  "avoid",
  { actor: refSchema, crash: crashSchema },
  function* ({ actor, crash }, world): Rolling<SagaOutcome> {
    const pilot = handAt(world.actor(crash.dodger ?? actor), "pilot", world);
    const { outcome, total } = yield* rollCheck(
      { actor, attempt: pilotReaction(pilot) },
      world,
      text("SAGA.Skill.pilot"),
    );
    const rolled = { ...outcome, buttons: [] };
    if (total < AVOID_DC) return { ...rolled, next: [impact({ crash })] };
    if (crash.half)
      return { ...rolled, verdict: VERDICTS.negated, next: [addLine("collisionAvoided", {})] };
    return {
      ...rolled,
      next: [addLine("collisionSoftened", {}), impact({ crash: { ...crash, half: true } })],
    };
  },
);

/** Each side, and everyone aboard it, takes what the other deals. */
export const impact = defineStep(
  "impact",
  { crash: crashSchema },
  function* ({ crash }, world): Rolling<SagaOutcome> {
    const own = bodyOf(world.actor(crash.vehicle));
    const lines: Line[] = [];
    const branches: Branch[] = [];
    for (const [id, struck, by] of [
      ["own", own, crash.other],
      ["other", crash.other, own],
    ] as const) {
      if (struck.actor === null) continue;
      const victim = world.actor(struck.actor);
      const rolled = yield* roll(id, crash.vehicle, { dice: bonusDice(by.dice), flat: 0 });
      const label = text("SAGA.Roll.damageTo", { name: victim.name });
      lines.push(
        rollLine(
          by.actor ?? crash.vehicle,
          label,
          rolled,
          sum([abilityModifier("str", by.strength)]),
        ),
      );
      const full = Math.max(0, rolled.total + by.strength) * (crash.double ? 2 : 1);
      const amount = crash.half ? Math.floor(full / 2) : full;
      branches.push(
        struckFor(victim, amount, crash),
        ...occupantsOf(victim, world).map((each) => shaken(each, victim, amount, crash)),
      );
    }
    const notes = [
      ...(crash.double ? ["collisionDoubled"] : []),
      ...(crash.half ? ["collisionHalved"] : []),
    ];
    return { lines: [...lines, ...notes.map((key) => note(text(`SAGA.Line.${key}`)))], branches };
  },
);

function struckFor({ ref, system, stats }: SagaActor, amount: number, { half }: Crash): Branch {
  const evades = hasTrait(stats, "evasion") && !isHelpless(system);
  return {
    about: ref,
    steps: evades && half ? [addLine("evaded", {})] : [battering(ref, amount, evades)],
  };
}

/** With any cover at all, the vehicle's threshold comes off first. */
function shaken(occupant: SagaActor, vehicle: SagaActor, amount: number, crash: Crash): Branch {
  if (occupant.stats.crewPosition?.cover === "none") return struckFor(occupant, amount, crash);
  const left = amount - vehicle.stats.threshold.total;
  return left > 0
    ? struckFor(occupant, left, crash)
    : { about: occupant.ref, steps: [addLine("hullProtects", {})] };
}
