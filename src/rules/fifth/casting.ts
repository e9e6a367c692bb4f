import { ActionForm } from "../core/action-form.ts";
import { type Formula, parseFormula } from "../core/dice.ts";
import { isActing } from "../core/encounter.ts";
import type { Ref } from "../core/intent.ts";
import type { Step } from "../core/steps.ts";
import type { Point, Space } from "../grid/types.ts";
import { pay } from "./budget.ts";
import { give } from "./condition-changes.ts";
import { type Part, partOf } from "./damage.ts";
import { type Use, usualUse } from "./derive/uses.ts";
import type { EditionModel, FifthSettings } from "./edition.ts";
import { held, type Held, untilNextTurn } from "./held.ts";
import { type Duration, isKind } from "./items.ts";
import { areaOf, type Spread } from "./map/areas.ts";
import type { Means } from "./prepare-attack.ts";
import { pushAway } from "./steps/space.ts";
import type { FifthActor, FifthWorld } from "./types.ts";
import { abilityModifier, addLine } from "./words.ts";

/** A power or a piece of gear as it is being used. */
export interface Casting {
  user: FifthActor;
  use: Use;
  /** The level that it is cast at. */
  level: number;
  points: number;
  damage: Part[];
  /** Empty for a medpac that goes by its patient. */
  healing: Part[];
}

const HIGHEST_LEVEL = 9;
/** The user's levels at which a power that is cast at will grows. */
const TIERS = [5, 11, 17];

export function readCasting(
  form: ActionForm,
  user: FifthActor,
  id: string,
  world: { settings: FifthSettings<EditionModel> },
): Casting {
  const use = usualUse(user, id);
  const { item, ability } = use;
  const { damage, damageType, healing, addsAbility } = item.system;
  const { level: lowest, perLevel } = isKind(item, "Power")
    ? item.system
    : { level: 0, perLevel: "" };
  const { pointsFor } = world.settings.edition;
  // Only what costs more at a higher level can be raised to one.
  const raisable = lowest > 0 && use.pool && pointsFor(lowest + 1) > pointsFor(lowest);
  const level = raisable ? form.number("level", lowest, [lowest, HIGHEST_LEVEL]) : lowest;
  const raised =
    lowest > 0 ? level - lowest : TIERS.filter((tier) => user.system.level >= tier).length;

  const scaled = (written: string, type: string): Part[] => {
    if (!written) return [];
    const more = perLevel && raised > 0 ? [times(parseFormula(perLevel), raised)] : [];
    const terms = addsAbility ? [abilityModifier(ability, user.stats.modifiers[ability])] : [];
    return [
      partOf(form, type ? "damage" : "healing", [parseFormula(written), ...more], terms, type),
    ];
  };
  return {
    user,
    use,
    level,
    points: use.pool ? use.points + pointsFor(level) - pointsFor(lowest) : 0,
    damage: scaled(damage, damageType),
    healing: scaled(healing, ""),
  };
}

function times({ dice, flat }: Formula, factor: number): Formula {
  return {
    dice: dice.map((each) => ({ ...each, count: each.count * factor })),
    flat: flat * factor,
  };
}

export function isAttack({ item: { system } }: Use): boolean {
  return system.delivery === "rangedAttack" || system.delivery === "meleeAttack";
}

export function isHarmful({ item: { system } }: Use): boolean {
  return system.delivery !== "automatic" || system.damage !== "";
}

/** A harmful area with no range bursts out from its user, and spares them. */
export function areaOfUse(use: Use, user: FifthActor, world: FifthWorld): Spread | undefined {
  return areaOf(use.item.system.area, user, world, use.range === 0 && isHarmful(use));
}

export function meansOfPower({ toHit, ability, range, item: { system } }: Use): Means {
  return {
    toHit,
    ability,
    melee: system.delivery === "meleeAttack",
    range,
    weapon: null,
  };
}

/** When something that `by` does to `target` now is to end. */
export function timingOf(
  duration: Duration,
  rounds: number,
  by: Ref,
  target: Ref,
  { encounter }: FifthWorld,
): Partial<Held> {
  const round = encounter?.round ?? 0;
  if (duration === "turnStart") return untilNextTurn(by);
  // On one's own turn, the next turn is next round's.
  if (duration === "turnEnd")
    return { ends: "turnEnd", of: target, round: round + Number(isActing(encounter, target)) };
  return duration === "rounds"
    ? { ends: "turnEnd", of: by, round: round + rounds }
    : { ends: duration };
}

export function concentrates({ item }: Use): boolean {
  return isKind(item, "Power") && item.system.concentration;
}

/** Whether concentrating on it has a point only while it affects a target. An area may simply stay. */
export function needsTarget(use: Use): boolean {
  const { condition, area } = use.item.system;
  const isAimed = area.shape === "none" && use.range > 0 && isHarmful(use);
  return concentrates(use) && (condition.id !== "none" || isAimed);
}

/** Whether it does nothing but what concentration keeps up. */
export function isOnlySustained(use: Use): boolean {
  const { damage, healing, temporary, push, movement } = use.item.system;
  return needsTarget(use) && ![damage, healing, temporary.amount, push, movement].some(Boolean);
}

/** What it does to a target besides damage and healing, once it has taken hold. */
export function riders(
  { user, use }: Casting,
  target: Ref,
  from: Space | Point | null,
  world: FifthWorld,
): Step[] {
  const { name, system } = use.item;
  const { id, level, duration, rounds, repeatsSave, damage } = system.condition;
  const condition = held(id === "none" ? "affected" : id, {
    ...timingOf(duration, rounds, user.ref, target, world),
    name,
    level,
    damage,
    other: user.ref,
    save: repeatsSave ? system.save : "",
    difficulty: Math.max(0, use.difficulty.total),
    detail: system.fear ? "fear" : "",
    sustainedBy: concentrates(use) ? user.ref : "",
  });
  // Movement that takes no action to gain comes out of one's speed.
  const granted = system.activation === "free" ? 0 : system.movement;
  return [
    ...(id === "none" && !needsTarget(use) ? [] : [give(target, condition)]),
    ...(system.push > 0 ? [pushAway(target, from, system.push)] : []),
    ...(system.movement > 0
      ? [
          addLine(world.actor(target), granted ? "gainsMovement" : "mayMove", {
            feet: system.movement,
          }),
        ]
      : []),
    ...(granted > 0 ? [pay(target, "granted", "", granted)] : []),
  ];
}
