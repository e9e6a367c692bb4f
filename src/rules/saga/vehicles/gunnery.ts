import { clamp } from "es-toolkit";
import { diff } from "../../core/changes.ts";
import { clockFor } from "../../core/clock.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Patch } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { attackRolls } from "../combat/attack/attack-roll.ts";
import { newStrike, type Shot } from "../combat/attack/prepare.ts";
import { defineFeature } from "../combat/events.ts";
import { cannotAct } from "../combat/incapacity.ts";
import { objectIf } from "../combat/objections.ts";
import type { Damage, Strike } from "../combat/schemas.ts";
import { affect } from "../combat/timed-effects.ts";
import { handleWeapon } from "../combat/weapons.ts";
import type { Attack } from "../model/derive/attacks.ts";
import { modifier } from "../model/modifiers.ts";
import { hasTimed, timed, type Timed, untilNextTurn } from "../model/timed.ts";
import type { Saga, SagaFighter, SagaWorld } from "../model/types.ts";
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

function gunneryModifiers(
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

function gunneryObjections(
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
function withBattery({ attack: { weapon }, target }: Shot, damage: Damage, total: number): Damage {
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
function gunsTended(
  { stats: { berth } }: SagaFighter,
  changed: Patch<Saga>["items"] = [],
): Step[] {
  return changed.flatMap(({ id, system }): Step[] => {
    const gun = berth?.guns.find((each) => each.id === id);
    return berth && gun && diff(gun.system, system).length > 0
      ? [handleWeapon({ actor: berth.vehicle, weapon: id, changes: system, line: null })]
      : [];
  });
}

function isSecondPass(terms: Strike["terms"]): boolean {
  return terms.some(({ id }) => id === "secondPass");
}

/** A guided missile that was aimed, and missed, tries once more on its gunner's next turn. */
function comingRound(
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

function secondPasses(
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
    .map(({ detail, other }) =>
      attackRolls({
        strikes: [newStrike(ref, detail, other, { terms: [modifier("secondPass", SECOND_PASS)], choices: { alreadyFired: true } })],
      }),
    );
}

defineFeature("gunnery", {
  modifyAttack: ({ attacker, attack, target, world }, modifiers) => [...modifiers, ...gunneryModifiers(attacker, attack, target, world)],
  attackObjections: ({ attacker, attack, target, world }) => gunneryObjections(attacker, attack, target, world),
  modifyDamage: ({ shot, total }, damage) => withBattery(shot, damage, total),
  onMiss: ({ shot, strike, world }) => comingRound(shot, strike, world),
  onEffectsEnd: ({ bearer, ended, cause, world }) => (cause === "turn" ? secondPasses(bearer, ended, world) : []),
  onChange: ({ before, patch }) => gunsTended(before, patch.items),
});
