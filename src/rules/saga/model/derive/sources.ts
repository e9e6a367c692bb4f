import { recordOf } from "../../../core/records.ts";
import { awaitsChoice, choiceOf } from "../choice.ts";
import type { Creature } from "../creature.ts";
import type { Knack } from "../item-effects.ts";
import {
  type Armor,
  hasEffects,
  isPicked,
  type ItemOf,
  itemsOfType,
  type ItemWithEffects,
  keyOf,
  type SagaItem,
  type Weapon,
} from "../items.ts";
import { KNOWLEDGE, type Skill, SKILLS } from "../skills.ts";
import type { Trait } from "../traits.ts";
import type { Aboard } from "./crew.ts";

export const ON_FOOT: Aboard = { crewPosition: null, crew: [] };

/** What a creature's items, and whatever it is under for now, give it beside numbers. */
export interface Sources extends Aboard {
  /** In a seat of a starship, or said to be aboard one. */
  onStarship: boolean;
  species: ItemOf<"species"> | undefined;
  armor: Armor | undefined;
  armorProficient: boolean;
  /** The items whose workings count: not a spare suit of armor, or a feat that awaits its choice. */
  activeItems: ItemWithEffects[];
  /** Weapon groups, weights of armor, and the keys of exotic weapons. */
  proficiencies: string[];
  /** Each trait with what gives it. Null stands for a timed effect. */
  traits: Map<Trait, (ItemWithEffects | null)[]>;
  /** Whether it is trained in each skill, and what else it has a knack for there. */
  knacks: Record<Skill, Map<Knack, ItemWithEffects | null>>;
}

export function deriveSources(creature: Creature, items: SagaItem[], aboard = ON_FOOT): Sources {
  const [species] = itemsOfType(items, "species");
  const armor = itemsOfType(items, "armor").find(({ system }) => system.equipped);
  const activeItems = items.filter(hasEffects).filter((item) => {
    if (item.type === "armor" || item.type === "species") return item === armor || item === species;
    return isPicked(item) ? !awaitsChoice(item) : item.type !== "equipment" || item.system.equipped;
  });
  const proficiencies = [...creature.proficiencies, ...activeItems.flatMap(proficienciesOf)];

  return {
    ...aboard,
    onStarship: creature.aboard || (aboard.crewPosition?.starship ?? false),
    species,
    armor,
    armorProficient: !armor || proficiencies.includes(armor.system.weight),
    activeItems,
    proficiencies,
    traits: gatherTraits(creature, activeItems),
    knacks: gatherKnacks(creature, activeItems),
  };
}

function proficienciesOf(item: ItemWithEffects): string[] {
  const { proficiencies, traits } = item.system;
  return isPicked(item) && traits.includes("weaponProficiency")
    ? [...proficiencies, choiceOf(item.system)]
    : proficiencies;
}

function gatherTraits({ timed }: Creature, activeItems: ItemWithEffects[]): Sources["traits"] {
  const found: Sources["traits"] = new Map();
  const add = (traits: Trait[], source: ItemWithEffects | null): void => {
    for (const trait of traits) if (!found.get(trait)?.push(source)) found.set(trait, [source]);
  };
  for (const item of activeItems) add(item.system.traits, item);
  for (const { traits, other } of timed) if (!other) add(traits, null);
  return found;
}

function gatherKnacks({ skills }: Creature, activeItems: ItemWithEffects[]): Sources["knacks"] {
  const found = recordOf(SKILLS.values, (skill) => {
    const ticked = (["trained", "focus"] as const).filter((kind) => skills[skill][kind]);
    return new Map<Knack, ItemWithEffects | null>(ticked.map((kind) => [kind, null]));
  });
  for (const item of activeItems) {
    for (const { kind, skill } of item.system.knacks) {
      const meant = skill === "chosen" ? isPicked(item) && item.system.skill : skill;
      if (!meant || meant === "none") continue;
      for (const each of meant === "knowledge" ? KNOWLEDGE : [meant]) found[each].set(kind, item);
    }
  }
  return found;
}

/** The group that a weapon counts as for this wielder. */
export function groupOf({ species }: Sources, weapon: Weapon): Weapon["system"]["group"] {
  const familiar = species?.system.familiarWeapons.find(({ key }) => key === keyOf(weapon));
  return familiar?.group ?? weapon.system.group;
}

/** A weapon's workings help only its own attacks, and a feat's only the weapons that it is for. */
export function reaches(
  sources: Sources,
  source: ItemWithEffects,
  weapon: Weapon | undefined,
): boolean {
  if (source.type === "weapon") return weapon ? source.id === weapon.id : source.system.equipped;
  if (!weapon || !isPicked(source)) return true;
  const { subject, weaponGroup } = source.system;
  return subject.key
    ? subject.key === keyOf(weapon)
    : ["any", groupOf(sources, weapon)].includes(weaponGroup);
}
