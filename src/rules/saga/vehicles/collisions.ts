import { roll, rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine, type Line } from "../../core/lines.ts";
import type { Branch } from "../../core/ruleset.ts";
import { text } from "../../core/text.ts";
import { say } from "../actions/deed.ts";
import { againstLine } from "../against.ts";
import { bonusDice } from "../attack/damage.ts";
import { isHelpless, isOut } from "../creature.ts";
import { hasTrait } from "../derive/traits.ts";
import { abilityModifier, modifier, sum } from "../modifiers.ts";
import type { Size } from "../sizes.ts";
import { rollCheck } from "../steps/check.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import { prefaced } from "../steps/vitals.ts";
import { hasTimed } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { handAt, occupantsOf, pilotReaction } from "./crew.ts";
import { hullOf } from "./hulls.ts";
import type { CollidingBody, Crash } from "./step.ts";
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

export function bodyOf({ ref, system, stats }: SagaFighter): CollidingBody {
  return {
    actor: ref,
    dice: (COLLISION_DICE[system.size] ?? 0) + hullOf(system).collisionDice,
    strength: stats.abilities.str,
  };
}

/** A collision is an area attack, so one that misses still does half. */
function judged(
  crash: Crash,
  victim: SagaFighter,
  total: number,
  face: number,
): SagaOutcome & { lines: Line[] } {
  const { reflex } = victim.stats;
  const hit = face === 20 || (face !== 1 && total >= reflex.total);
  return {
    lines: [againstLine(victim.ref, text("SAGA.Stat.reflex"), reflex)],
    verdict: hit ? VERDICTS.hit : VERDICTS.miss,
    next: [{ type: "collide", crash: { ...crash, half: !hit } }],
  };
}

export function* rollToRam(step: StepOf<"ram">, world: SagaWorld): Rolling<SagaOutcome> {
  const { outcome, total } = yield* rollCheck(step, world, text("SAGA.Skill.pilot"));
  // It is a skill check, so no face hits or misses by itself.
  return {
    ...outcome,
    ...prefaced(
      outcome.lines,
      judged(step.crash, world.fighter(step.crash.other.actor ?? ""), total, 0),
    ),
  };
}

export function* drift({ bonus, crash }: StepOf<"drift">, world: SagaWorld): Rolling<SagaOutcome> {
  const die = yield* rollD20("drift", crash.vehicle);
  const line = rollLine(
    crash.vehicle,
    text("SAGA.Roll.attack"),
    die,
    sum([modifier("size", bonus)]),
  );
  return prefaced(
    [line],
    judged(crash, world.fighter(crash.vehicle), die.total + bonus, die.total),
  );
}

export function offerToAvoid({ crash }: StepOf<"collide">, world: SagaWorld): SagaOutcome {
  const strike: Step[] = [{ type: "impact", crash }];
  const vehicle = crash.dodger === null ? null : world.fighter(crash.dodger);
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
          steps: [{ type: "avoid", actor: pilot.ref, crash }],
        },
        { id: "decline", label: text("SAGA.Offer.takeHit"), steps: strike },
      ],
    },
  };
}

/** Success halves a collision, and cancels one that was only a graze. */
export function* avoid({ actor, crash }: StepOf<"avoid">, world: SagaWorld): Rolling<SagaOutcome> {
  const pilot = handAt(world.fighter(crash.dodger ?? actor), "pilot", world);
  const { outcome, total } = yield* rollCheck(
    { actor, attempt: pilotReaction(pilot) },
    world,
    text("SAGA.Skill.pilot"),
  );
  const rolled = { ...outcome, buttons: [] };
  if (total < AVOID_DC) return { ...rolled, next: [{ type: "impact", crash }] };
  if (crash.half)
    return { ...rolled, verdict: VERDICTS.negated, next: [say("collisionAvoided", {})] };
  return {
    ...rolled,
    next: [say("collisionSoftened", {}), { type: "impact", crash: { ...crash, half: true } }],
  };
}

/** Each side, and everyone aboard it, takes what the other deals. */
export function* impact({ crash }: StepOf<"impact">, world: SagaWorld): Rolling<SagaOutcome> {
  const own = bodyOf(world.fighter(crash.vehicle));
  const lines: Line[] = [];
  const branches: Branch<Step>[] = [];
  for (const [id, struck, by] of [
    ["own", own, crash.other],
    ["other", crash.other, own],
  ] as const) {
    if (struck.actor === null) continue;
    const victim = world.fighter(struck.actor);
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
}

function struckFor(
  { ref, system, stats }: SagaFighter,
  amount: number,
  { half }: Crash,
): Branch<Step> {
  const evades = hasTrait(stats, "evasion") && !isHelpless(system);
  return {
    about: ref,
    steps: evades && half ? [say("evaded", {})] : [battering(ref, amount, evades)],
  };
}

/** With any cover at all, the vehicle's threshold comes off first. */
function shaken(
  occupant: SagaFighter,
  vehicle: SagaFighter,
  amount: number,
  crash: Crash,
): Branch<Step> {
  if (occupant.stats.berth?.cover === "none") return struckFor(occupant, amount, crash);
  const left = amount - vehicle.stats.threshold.total;
  return left > 0
    ? struckFor(occupant, left, crash)
    : { about: occupant.ref, steps: [say("hullProtects", {})] };
}
