import type { Ref } from "../../core/intent.ts";
import type { Modifier, Sum } from "../../core/modifiers.ts";
import { recordOf } from "../../core/records.ts";
import { text, verbatim } from "../../core/text.ts";
import type { Creature } from "../creature.ts";
import type { Effect, EffectTarget, Fact } from "../effects.ts";
import { itemsOfType, type Armor, type ItemOf, type SagaItem, type Weapon } from "../items.ts";
import { modifier, overridden, sum } from "../modifiers.ts";
import { ABILITIES, type Ability } from "../terms.ts";

interface SourcedEffect extends Effect {
  source: SagaItem;
  modifier: Modifier;
}

/** What every other derived number is built from. */
export interface Basis {
  /** Modifiers, not scores. Whatever lacks a Constitution score has +0 here. */
  abilities: Record<Ability, number>;
  level: Sum;
  heroicLevel: Sum;
  baseAttack: Sum;
  classes: ItemOf<"class">[];
  /** Talents too. */
  feats: ItemOf<"feat" | "talent">[];
  armor: Armor | undefined;
  armorProficient: boolean;
  proficiencies: string[];
  effects: SourcedEffect[];
}

const BASE_ATTACK_PER_LEVEL = { full: 1, threeQuarters: 0.75 };
const UNTRAINED_ARMOR = { lightArmor: -2, mediumArmor: -5, heavyArmor: -10 };

export function deriveBasis(creature: Creature, items: SagaItem[]): Basis {
  const classes = itemsOfType(items, "class");
  const feats = [...itemsOfType(items, "feat"), ...itemsOfType(items, "talent")];
  const armor = itemsOfType(items, "armor").find(({ system }) => system.equipped);
  const proficiencies: string[] = [
    ...creature.proficiencies,
    ...feats.flatMap(({ system }) => system.proficiencies),
  ];
  const armorProficient = !armor || proficiencies.includes(armor.system.weight);

  const byClass = (value: (system: ItemOf<"class">["system"]) => number): Modifier[] =>
    classes.map(({ id, name, system }) => ({ id, label: verbatim(name), value: value(system) }));
  const levels = byClass(({ levels }) => levels);
  const heroicLevels = byClass(({ levels, heroic }) => (heroic ? levels : 0));
  const attack = byClass((of) => Math.floor(of.levels * BASE_ATTACK_PER_LEVEL[of.baseAttack]));
  const { overrides } = creature;

  return {
    abilities: recordOf(ABILITIES.values, (ability) =>
      hasAbility(creature, ability) ? Math.floor((creature.abilities[ability] - 10) / 2) : 0,
    ),
    level: sum(overridden(levels, overrides.level)),
    heroicLevel: sum(overridden(heroicLevels, overrides.heroicLevel)),
    baseAttack: sum(overridden(attack, overrides.baseAttack)),
    classes,
    feats,
    armor,
    armorProficient,
    proficiencies,
    effects: items
      .filter((item) => isAtWork(item, armor))
      .flatMap((item) => effectsOf(item, item !== armor || armorProficient)),
  };
}

export function hasAbility(creature: Creature, ability: Ability): boolean {
  return ability !== "con" || creature.nature === "living";
}

function isAtWork(item: SagaItem, worn: Armor | undefined): boolean {
  if (item.type === "armor") return item === worn;
  return item.type !== "equipment" || item.system.equipped;
}

function effectsOf(source: SagaItem, proficient: boolean): SourcedEffect[] {
  return source.system.effects.map((effect, index) => {
    const { value, type } = effect;
    const denied = type === "equipment" && !proficient;
    const inactive = denied ? text("SAGA.Omitted.armorUntrained") : undefined;
    const id = `${source.id}-${index}`;
    return {
      ...effect,
      source,
      modifier: { id, label: verbatim(source.name), value, type, inactive },
    };
  });
}

/** What is known about the attack that a number is wanted for, if any. */
export interface Occasion {
  facts: readonly Fact[];
  weapon?: Weapon;
  /** Whoever is on the other end of it. */
  other?: Ref | null;
}

export function applies(
  { target, when }: Effect,
  targets: readonly EffectTarget[],
  facts: readonly Fact[],
): boolean {
  return targets.includes(target) && when.every((fact) => facts.includes(fact));
}

export function effectsOn(
  basis: Basis,
  targets: readonly EffectTarget[],
  { facts, weapon }: Occasion = { facts: [] },
): Modifier[] {
  return basis.effects
    .filter((effect) => applies(effect, targets, facts))
    .filter(({ source }) => reaches(source, weapon))
    .map(({ modifier }) => modifier);
}

/** A weapon's effects help only its own attacks, and a feat's only those of its group. */
export function reaches(source: SagaItem, weapon: Weapon | undefined): boolean {
  if (source.type === "weapon") return weapon ? source.id === weapon.id : source.system.equipped;
  if (!weapon || (source.type !== "feat" && source.type !== "talent")) return true;
  return ["any", weapon.system.group].includes(source.system.weaponGroup);
}

export function armorPenalty({ armor, armorProficient }: Basis): Modifier {
  const penalty = armor && !armorProficient ? UNTRAINED_ARMOR[armor.system.weight] : 0;
  return modifier("armorUntrained", penalty);
}
