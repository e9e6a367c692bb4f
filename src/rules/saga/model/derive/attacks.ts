import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { recordOf } from "../../../core/records.ts";
import { type Text, text, verbatim } from "../../../core/text.ts";
import type { Creature } from "../creature.ts";
import type { EffectTarget } from "../effects.ts";
import { type Fact, factsWhere } from "../facts.ts";
import { keyOf, type Weapon } from "../items.ts";
import { abilityModifier, modifier, sum, toTotal } from "../modifiers.ts";
import { sizesAbove } from "../sizes.ts";
import { isHeld } from "../timed.ts";
import { trackPenalty } from "../track.ts";
import { abilityFor } from "./adjustments.ts";
import { armorPenalty, type Basis, trackModifiers, withoutFeats } from "./basis.ts";
import { effectsOn, type Occasion } from "./effects.ts";
import { gunnery, knowsGun } from "./gunnery.ts";
import { groupOf } from "./sources.ts";
import { timedOn } from "./timed-modifiers.ts";
import { hasTrait } from "./traits.ts";
import { UNARMED } from "./unarmed.ts";

/** How a weapon is being used. */
export interface Grip {
  stun: boolean;
  twoHands: boolean;
  /** A melee weapon, hurled. */
  thrown: boolean;
  autofire: boolean;
  /** A double weapon's. */
  otherEnd?: boolean;
  /** A gun, swung. */
  club?: boolean;
}

export interface Attack {
  weapon: Weapon;
  label: Text;
  grip: Grip;
  melee: boolean;
  facts: Fact[];
  toHit: Sum;
  /** The weapon's damage formula, as written. */
  dice: string;
  /** How many more of the weapon's dice are rolled. */
  extraDice: Sum;
  /** How many d6 are rolled besides. */
  bonusDice: Sum;
  damage: Sum;
  impact: Record<(typeof IMPACTS)[number], number>;
}

const NOT_PROFICIENT = -5;
/** What effects can change about a hit, apart from its damage. */
const IMPACTS = [
  "criticalMultiplier",
  "foeThreshold",
  "foeReduction",
  "hitSteps",
  "thresholdSteps",
] as const;

/** Every number of an attack's that counts only if it is made for damage. */
export const DAMAGE_TARGETS = ["damage", "damageDice", "bonusDice", ...IMPACTS] as const;

export function usualGrip(creature: Creature, { system }: Weapon): Grip {
  return {
    stun: system.stun === "only" || (system.stun === "setting" && system.mode === "stun"),
    twoHands: system.twoHands || sizesAbove(system.size, creature.size) > 0,
    thrown: false,
    autofire:
      system.autofire === "only" || (system.autofire === "setting" && system.rate === "autofire"),
  };
}

/** One of the weapons that someone can attack with, a vehicle's guns and the unarmed attack among them. */
export function findWeapon(
  { attacks }: { attacks: Attack[] },
  id: string | undefined,
): Weapon | undefined {
  return attacks.find(({ weapon }) => weapon.id === id)?.weapon;
}

export function isLight(creature: Creature, { system }: Weapon): boolean {
  return sizesAbove(system.size, creature.size) < 0;
}

/** Fists, claws, a vehicle's guns and the like, which are never drawn or dropped. */
export function isBodily({ id, system, mount }: Weapon): boolean {
  return id === UNARMED || system.group === "natural" || mount !== undefined;
}

export function isProficient(basis: Basis, weapon: Weapon): boolean {
  const { system } = weapon;
  if (system.improvised) return false;
  if (weapon.mount && knowsGun(basis, weapon)) return true;
  return (
    system.familiar ||
    system.group === "natural" ||
    basis.proficiencies.includes(keyOf(weapon)) ||
    basis.proficiencies.includes(system.stock === "folded" ? "pistols" : groupOf(basis, weapon))
  );
}

/** One weapon's attack: as usually held for the sheet, or as held now and with the facts at hand. */
export function deriveAttack(
  creature: Creature,
  whole: Basis,
  weapon: Weapon,
  grip = usualGrip(creature, weapon),
  occasion: Occasion = { facts: [] },
): Attack {
  const { system, printed } = weapon;
  const basis = printed ? withoutFeats(whole, printed.includes) : whole;
  const asPrinted = (part: "attack" | "damage"): Modifier[] =>
    printed
      ? [
          {
            id: "asPrinted",
            label: text("SAGA.Modifier.asPrinted", { remark: printed.remark }),
            value: printed[part],
          },
        ]
      : [];
  const use = useOf(creature, basis, weapon, grip, occasion);
  const passing = (target: EffectTarget): Modifier[] => timedOn(creature, basis, [target], use);

  const all = (target: EffectTarget): Sum =>
    sum([...effectsOn(basis, [target], use), ...passing(target)]);
  // Typed totals are for the usual grip, so that a different one still counts.
  const usual = useOf(creature, basis, weapon, usualGrip(creature, weapon), { facts: [] });
  // A vehicle's are for its own crew, and not for whoever takes a seat.
  const typed = weapon.mount?.quality === null ? { attack: null, damage: null } : system.overrides;
  const toHitByHand = toTotal(typed.attack, sum(toHit(usual)).total);
  const damageByHand = toTotal(typed.damage, sum(damage(usual)).total);

  return {
    weapon,
    label: weapon.id === UNARMED ? text("SAGA.Unarmed") : verbatim(weapon.name),
    grip,
    melee: use.facts.includes("melee"),
    facts: use.facts,
    toHit: sum([
      ...toHit(use),
      toHitByHand,
      ...asPrinted("attack"),
      ...passing("attack"),
      heldPenalty(creature, weapon),
      modifier("damagedWeapon", trackPenalty(system.step)),
      ...trackModifiers(creature.step, basis),
    ]),
    dice: (grip.stun && system.stunDamage) || (grip.otherEnd && system.otherEnd) || system.damage,
    extraDice: all("damageDice"),
    bonusDice: all("bonusDice"),
    impact: recordOf(IMPACTS, (target) => all(target).total),
    damage: sum([...damage(use), damageByHand, ...asPrinted("damage"), ...passing("damage")]),
  };
}

interface Use extends Occasion {
  creature: Creature;
  basis: Basis;
  weapon: Weapon;
  grip: Grip;
  facts: Fact[];
}

function useOf(
  creature: Creature,
  basis: Basis,
  weapon: Weapon,
  grip: Grip,
  occasion: Occasion,
): Use {
  const melee = weapon.system.kind === "melee" && !grip.thrown;
  const facts = factsWhere({
    melee,
    ranged: !melee,
    unarmed: weapon.id === UNARMED || weapon.system.damageFrom === "unarmed",
    thrown: grip.thrown,
    twoHands: grip.twoHands,
    lightWeapon: isLight(creature, weapon),
    proficient: isProficient(basis, weapon),
    autofire: grip.autofire,
    [groupOf(basis, weapon)]: true,
  });
  const { numbers, other } = occasion;
  return { creature, basis, weapon, grip, numbers, other, facts: [...facts, ...occasion.facts] };
}

function toHit(use: Use): Modifier[] {
  const { basis, weapon, grip } = use;
  const ability = abilityFor(basis, "attack", use.facts.includes("melee") ? "str" : "dex", use);
  const throwable =
    weapon.system.throwable ||
    (weapon.system.group === "lightsabers" && hasTrait(basis, "lightsaberThrow"));
  const improvised = weapon.system.improvised || (grip.thrown && !throwable);
  const unskilled = improvised || !isProficient(basis, weapon);
  return [
    ...(weapon.mount
      ? gunnery(basis, weapon, weapon.mount)
      : [
          modifier("baseAttack", basis.baseAttack.total),
          abilityModifier(ability, basis.abilities[ability]),
        ]),
    modifier(improvised ? "improvised" : "notProficient", unskilled ? NOT_PROFICIENT : 0),
    armorPenalty(basis),
    modifier("weapon", weapon.system.attackBonus),
    ...effectsOn(basis, ["attack"], use),
  ];
}

function heldPenalty(creature: Creature, weapon: Weapon): Modifier {
  const handy = isLight(creature, weapon) || isBodily(weapon);
  return modifier("held", isHeld(creature) && !handy ? -2 : 0);
}

function damage(use: Use): Modifier[] {
  const { basis, weapon } = use;
  return [
    modifier("halfHeroicLevel", Math.floor(basis.heroicLevel.total / 2)),
    ...(weapon.system.kind === "melee" ? [strength(use)] : []),
    ...(hasTrait(basis, "addsStrength", weapon)
      ? [abilityModifier("str", basis.abilities.str)]
      : []),
    modifier("weapon", weapon.system.damageBonus),
    ...effectsOn(basis, ["damage"], use),
  ];
}

function strength(use: Use): Modifier {
  const { creature, basis, weapon, grip } = use;
  const ability = abilityFor(basis, "damage", "str", use);
  const bonus = basis.abilities[ability];
  const doubles = grip.twoHands && !grip.thrown && !isBodily(weapon) && !isLight(creature, weapon);
  return doubles && bonus > 0 ? modifier("twoHands", bonus * 2) : abilityModifier(ability, bonus);
}
