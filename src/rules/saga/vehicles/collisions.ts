import { roll, rollD20, type Rolling } from "../../core/dice.ts";
import { note, rollLine, type Line } from "../../core/lines.ts";
import { labelled } from "../../core/panel.ts";
import type { Branch } from "../../core/ruleset.ts";
import { options } from "../../core/schema.ts";
import { publicName } from "../../core/sides.ts";
import { text } from "../../core/text.ts";
import { deed, lacking, objectIf, say } from "../actions/deed.ts";
import { cannotMove, readSpeed } from "../actions/movement.ts";
import { readRunUp } from "../actions/run-up.ts";
import { againstLine } from "../against.ts";
import { bonusDice } from "../attack/damage.ts";
import { MODIFIER_LIMITS } from "../attack/handling.ts";
import { readAttempt } from "../checks/attempt.ts";
import { isHelpless, isOut } from "../creature.ts";
import { deriveAttack } from "../derive/attacks.ts";
import { hasTrait } from "../derive/traits.ts";
import { unarmedWeapon } from "../derive/unarmed.ts";
import { abilityModifier, modifier, sum } from "../modifiers.ts";
import { SIZES, type Size } from "../sizes.ts";
import { rollCheck } from "../steps/check.ts";
import type { Step, StepOf } from "../steps/step.ts";
import { VERDICTS } from "../steps/strike.ts";
import { prefaced } from "../steps/vitals.ts";
import { hasTimed } from "../timed.ts";
import type { SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";
import { underWay } from "./control.ts";
import { crewDeed } from "./crew-deed.ts";
import { handAt, isVehicle, occupantsOf, pilotReaction, vehicleOf } from "./crew.ts";
import { hullOf } from "./hulls.ts";
import { asVehicle, goingAllOut } from "./piloting.ts";
import { areAdjacent, chaseBetween } from "./pursuit.ts";
import type { CollidingBody, Crash } from "./step.ts";
import { battering } from "./wreck.ts";

const RAMMING = -10;
const AVOID_DC = 15;

/** The d6 that a body deals. The rules start at Large; a person deals one die, and anything smaller none. */
const COLLISION_DICE: Partial<Record<Size, number>> = {
  small: 1,
  medium: 1,
  large: 2,
  huge: 4,
  gargantuan: 6,
  colossal: 8,
};
const DRIFT_ATTACK = { large: 1, huge: 2, gargantuan: 5, colossal: 10 };
const OBSTACLES = options(SIZES.labels, ["large", "huge", "gargantuan", "colossal"]);

function bodyOf({ ref, system, stats }: SagaFighter): CollidingBody {
  return {
    actor: ref,
    dice: (COLLISION_DICE[system.size] ?? 0) + hullOf(system).collisionDice,
    strength: stats.abilities.str,
  };
}

export const ram = crewDeed("pilot", { cost: "full", targeted: true, asks: true }, (crewing) => {
  const { actor, vehicle, target, panel, world } = crewing;
  if (!target) return lacking("target");
  if (target.ref === vehicle.ref) return lacking("otherVehicle");
  const rush = panel.switch("atAllOut") ? goingAllOut(crewing) : null;
  const { speed, flying } = readSpeed(asVehicle(crewing));
  const most = speed * (rush?.speeds ?? 1);
  // The run ends in contact, whatever the reach of a creature of its size.
  const hull = { ...vehicle, stats: { ...vehicle.stats, reach: sum([modifier("base", 1)]) } };
  const bump = deriveAttack(
    vehicle.system,
    vehicle.stats,
    unarmedWeapon(vehicle.system, vehicle.stats),
  );
  const runUp = readRunUp({ ...crewing, actor: hull }, target, bump, { speed: most, flying });
  const attempt = readAttempt(panel, actor, { check: "pilot", mayTake: 0 }, [
    modifier("ramming", RAMMING),
  ]);
  const crash = {
    vehicle: vehicle.ref,
    other: bodyOf(target),
    dodger: isVehicle(target) ? target.ref : null,
    half: false,
    double: !!rush,
  };
  return {
    objections: [
      ...cannotMove(vehicle, "charge"),
      ...(rush?.objections ?? []),
      ...objectIf(runUp.cost > most, "tooFar", vehicle, { most }),
      ...objectIf(
        !!chaseBetween(vehicle, target, world) && !areAdjacent(vehicle, target, world),
        "notAlongside",
        target,
      ),
      ...runUp.objections,
    ],
    steps: [
      underWay(vehicle),
      ...(rush ? [rush.step] : []),
      ...runUp.steps,
      { type: "ram", actor: actor.ref, attempt, crash },
    ],
  };
});

/** An accident: with the target or, with none, with an obstacle. */
export const collision = deed(
  { cost: null, targeted: true, asks: true },
  ({ actor, target, panel, world }) => {
    const vehicle = vehicleOf(actor, world);
    if (!vehicle) return lacking("vehicle");
    const struck = target?.ref === vehicle.ref ? null : target;
    const size = struck ? null : panel.pick("obstacleSize", labelled(OBSTACLES), "huge");
    const other = struck
      ? bodyOf(struck)
      : {
          actor: null,
          dice: COLLISION_DICE[size ?? "huge"] ?? 0,
          strength: panel.number("obstacleStrength", 0, MODIFIER_LIMITS),
        };
    const double = panel.switch("atAllOut", hasTimed(vehicle.system, "allOut"));
    const crash = {
      vehicle: vehicle.ref,
      other,
      dodger: double ? null : vehicle.ref,
      half: false,
      double,
    };
    const step: Step =
      size && panel.switch("drifting")
        ? { type: "drift", bonus: DRIFT_ATTACK[size], crash }
        : { type: "collide", crash };
    return { involuntary: true, steps: [step] };
  },
);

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
        name: publicName(pilot),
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
    const label = text("SAGA.Roll.damageTo", { name: publicName(victim) });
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
