import { clamp } from "es-toolkit";
import { diff } from "../../core/changes.ts";
import { encounterOf } from "../../core/encounter.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Patch } from "../../core/ruleset.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { attackRolls } from "../combat/attack/attack-roll.ts";
import { attackRequest, type PreparedAttack } from "../combat/attack/prepare.ts";
import { defineFeature } from "../combat/events.ts";
import { cannotAct } from "../combat/incapacity.ts";
import type { AttackRequest, DamageRoll } from "../combat/schemas.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { handleWeapon } from "../combat/weapons.ts";
import type { Attack } from "../model/derive/attacks.ts";
import { modifier } from "../model/modifiers.ts";
import { hasTimed, timed, type TimedEffect, untilNextTurn } from "../model/timed.ts";
import type { Saga, SagaActor, SagaWorld } from "../model/types.ts";
import { isVehicle, vehicleOf } from "./crew.ts";
import { areLocked, pursuitsOf } from "./pursuit.ts";

const INTO_DOGFIGHT = -5;
const CAPITAL_GUN = -20;
const SECOND_PASS = -5;
const MARGIN_PER_DIE = 3;

export function pilotGuns({ stats }: SagaActor): Attack[] {
  return stats.attacks.filter(
    ({ weapon }) => weapon.mount && weapon.system.mounting.station === "pilot",
  );
}

function gunneryModifiers(
  attacker: SagaActor,
  { weapon, melee }: Attack,
  target: SagaActor | null,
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

function gunneryViolations(
  attacker: SagaActor,
  { weapon }: Attack,
  target: SagaActor | null,
  world: SagaWorld,
): Text[] {
  const vehicle = vehicleOf(attacker, world);
  if (!vehicle) return [];
  const theirs = vehicleOf(target, world);
  if (!weapon.mount)
    return violationIf(
      attacker.stats.crewPosition?.cover === "total" && !!target && theirs?.ref !== vehicle.ref,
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
    ...violationIf(hasTimed(system, "allOut"), "noGunnery", vehicle),
    ...violationIf(locked, "mustOutfly", attacker),
    ...violationIf(otherScale && target.system.nature !== "object", "onFoot", target ?? vehicle),
    ...violationIf(otherScale && isVehicle(target), "otherScale", target ?? vehicle),
  ];
}

/** A battery adds a die for each 3 by which it beats the defense, up to one for each extra gunner. */
function withBattery(
  { attack: { weapon }, target }: PreparedAttack,
  damage: DamageRoll,
  total: number,
): DamageRoll {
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
  { stats: { crewPosition } }: SagaActor,
  changed: Patch<Saga>["items"] = [],
): Step[] {
  return changed.flatMap(({ id, system }): Step[] => {
    const gun = crewPosition?.guns.find((each) => each.id === id);
    return crewPosition && gun && diff(gun.system, system).length > 0
      ? [handleWeapon({ actor: crewPosition.vehicle, weapon: id, changes: system, line: null })]
      : [];
  });
}

function isSecondPass(terms: AttackRequest["terms"]): boolean {
  return terms.some(({ id }) => id === "secondPass");
}

/** A guided missile that was aimed, and missed, tries once more on its gunner's next turn. */
function comingRound(
  { attacker: { ref }, attack: { weapon }, position, target }: PreparedAttack,
  { terms }: AttackRequest,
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
    other: target.actor.ref,
    source: weapon.name,
    detail: weapon.id,
    ...untilNextTurn(ref),
  });
  return [
    affect(
      ref,
      encounterOf(world.encounter, ref) ? [missile] : [],
      text("SAGA.Line.comesRound", { weapon: weapon.name }),
    ),
  ];
}

function secondPasses(
  { ref, stats }: SagaActor,
  over: readonly TimedEffect[],
  world: SagaWorld,
): Step[] {
  return over
    .filter(
      ({ kind, other }) =>
        kind === "missile" && world.has(other) && !world.actor(other).system.dead,
    )
    .filter(({ detail }) => stats.attacks.some(({ weapon }) => weapon.id === detail))
    .map(({ detail, other }) =>
      attackRolls({
        strikes: [
          attackRequest(ref, detail, other, {
            terms: [modifier("secondPass", SECOND_PASS)],
            choices: { alreadyFired: true },
          }),
        ],
      }),
    );
}

defineFeature("gunnery", {
  modifyAttack: ({ attacker, attack, target, world }, modifiers) => [
    ...modifiers,
    ...gunneryModifiers(attacker, attack, target, world),
  ],
  attackViolations: ({ attacker, attack, target, world }) =>
    gunneryViolations(attacker, attack, target, world),
  modifyDamage: ({ prepared, total }, damage) => withBattery(prepared, damage, total),
  onMiss: ({ prepared, strike, world }) => comingRound(prepared, strike, world),
  onEffectsEnd: ({ bearer, ended, cause, world }) =>
    cause === "turn" ? secondPasses(bearer, ended, world) : [],
  onChange: ({ before, patch }) => gunsTended(before, patch.items),
});
