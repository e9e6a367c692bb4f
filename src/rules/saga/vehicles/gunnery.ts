import { diff } from "../../core/changes.ts";
import { clockFor } from "../../core/clock.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { clamp } from "../../core/records.ts";
import type { Patch } from "../../core/ruleset.ts";
import { text, type Text } from "../../core/text.ts";
import { cannotAct } from "../actions/able.ts";
import { objectIf } from "../actions/deed.ts";
import { newStrike, type Shot } from "../attack/shot.ts";
import type { Attack } from "../derive/attacks.ts";
import { modifier } from "../modifiers.ts";
import { affect } from "../steps/effects.ts";
import type { Damage, Strike } from "../steps/parts.ts";
import type { Step } from "../steps/step.ts";
import { hasTimed, timed, untilNextTurn, type Timed } from "../timed.ts";
import type { Saga, SagaFighter, SagaWorld } from "../types.ts";
import { isVehicle, vehicleOf } from "./crew.ts";
import { areLocked, pursuitsOf } from "./pursuit.ts";

const INTO_DOGFIGHT = -5;
const CAPITAL_GUN = -20;
const SECOND_PASS = -5;
const MARGIN_PER_DIE = 3;

export function pilotGuns({ stats }: SagaFighter): Attack[] {
  return stats.attacks.filter(
    ({ weapon }) => weapon.mount && weapon.system.mounting.station === "pilot",
  );
}

export function gunneryModifiers(
  attacker: SagaFighter,
  { weapon, melee }: Attack,
  target: SagaFighter | null,
  world: SagaWorld,
): Modifier[] {
  if (!target || melee) return [];
  const outsider =
    pursuitsOf(target, world, "dogfight").length > 0 &&
    !areLocked(vehicleOf(attacker, world), target, world);
  const unwieldy =
    !!weapon.mount && weapon.system.mounting.capital && target.system.size !== "colossal";
  return [
    modifier("intoDogfight", outsider ? INTO_DOGFIGHT : 0),
    modifier("capitalGun", unwieldy ? CAPITAL_GUN : 0),
  ];
}

export function gunneryObjections(
  attacker: SagaFighter,
  { weapon }: Attack,
  target: SagaFighter | null,
  world: SagaWorld,
): Text[] {
  const vehicle = vehicleOf(attacker, world);
  if (!vehicle) return [];
  const theirs = vehicleOf(target, world);
  if (!weapon.mount)
    return objectIf(
      attacker.stats.berth?.cover === "total" && !!target && theirs?.ref !== vehicle.ref,
      "sealedIn",
      attacker,
    );
  const { system } = vehicle;
  const locked =
    weapon.system.mounting.station === "pilot" && pursuitsOf(vehicle, world, "dogfight").length > 0;
  const otherScale =
    !!target && (theirs?.system.vehicle.scale ?? "character") !== system.vehicle.scale;
  return [
    ...cannotAct(vehicle),
    ...objectIf(hasTimed(system, "allOut"), "noGunnery", vehicle),
    ...objectIf(locked, "mustOutfly", attacker),
    ...objectIf(otherScale && target.system.nature !== "object", "onFoot", target ?? vehicle),
    ...objectIf(otherScale && isVehicle(target), "otherScale", target ?? vehicle),
  ];
}

/** A battery adds a die for each 3 by which it beats the defense, up to one for each extra gunner. */
export function withBattery({ attack: { weapon }, target, damage }: Shot, total: number): Damage {
  if (!weapon.mount || !target) return damage;
  const more = clamp(
    Math.floor((total - target.sum.total) / MARGIN_PER_DIE),
    0,
    weapon.system.mounting.extraGunners,
  );
  return {
    ...damage,
    dice: damage.dice.map((each, index) =>
      index === 0 ? { ...each, count: each.count + more } : each,
    ),
  };
}

/** What a gunner does to a gun, such as using up its shots, is done to the vehicle's item. */
export function gunsTended(
  { stats: { berth } }: SagaFighter,
  changed: Patch<Saga>["items"] = [],
): Step[] {
  return changed.flatMap(({ id, system }): Step[] => {
    const gun = berth?.guns.find((each) => each.id === id);
    return berth && gun && diff(gun.system, system).length > 0
      ? [{ type: "handle", actor: berth.vehicle, weapon: id, changes: system, line: null }]
      : [];
  });
}

export function isSecondPass(terms: Strike["terms"]): boolean {
  return terms.some(({ id }) => id === "secondPass");
}

/** A guided missile that was aimed, and missed, tries once more on its gunner's next turn. */
export function comingRound(
  { attacker: { ref }, attack: { weapon }, position, target }: Shot,
  { terms }: Strike,
  world: SagaWorld,
): Step[] {
  if (
    !weapon.mount ||
    !weapon.system.mounting.guided ||
    !position.aimed ||
    !target ||
    isSecondPass(terms)
  )
    return [];
  const missile = timed("missile", {
    other: target.fighter.ref,
    source: weapon.name,
    detail: weapon.id,
    ...untilNextTurn(ref),
  });
  return [
    affect(
      ref,
      clockFor(world.clock, ref) ? [missile] : [],
      text("SAGA.Line.comesRound", { weapon: weapon.name }),
    ),
  ];
}

export function secondPasses(
  { ref, stats }: SagaFighter,
  over: readonly Timed[],
  world: SagaWorld,
): Step[] {
  return over
    .filter(
      ({ kind, other }) =>
        kind === "missile" && world.has(other) && !world.fighter(other).system.dead,
    )
    .filter(({ detail }) => stats.attacks.some(({ weapon }) => weapon.id === detail))
    .map(({ detail, other }) => ({
      type: "strikes",
      strikes: [newStrike(ref, detail, other, { terms: [modifier("secondPass", SECOND_PASS)] })],
    }));
}
