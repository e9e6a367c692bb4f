import { ofKind } from "../../../core/effects.ts";
import type { Ref } from "../../../core/intent.ts";
import { holds, type Situation } from "../../../core/predicates.ts";
import { recordOf, remember } from "../../../core/records.ts";
import type { Text } from "../../../core/text.ts";
import { awaitsChoice, choiceOf, labelOf } from "../choice.ts";
import { type Creature, isBelowHalf } from "../creature.ts";
import { type Fact, factsWhere, type Measure } from "../facts.ts";
import type { ItemEffect, Knack } from "../item-effects.ts";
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
import { timedLabel } from "../timed.ts";
import type { Trait } from "../traits.ts";
import type { Aboard } from "./crew.ts";
import type { Levels } from "./levels.ts";

export const ON_FOOT: Aboard = { crewPosition: null, crew: [] };

export interface SourcedEffect<Kind extends ItemEffect = ItemEffect> {
  effect: Kind;
  /** Null for a timed effect. */
  source: ItemWithEffects | null;
  /** Its place among its source's effects. */
  index: number;
  name: string;
  label: Text;
  /** The only one against whom it holds, if it is not for all. */
  other: Ref;
}

/** What a creature's items, and whatever it is under for now, give it beside numbers. */
export interface Sources extends Aboard {
  /** What is true of the creature itself. */
  situation: Situation<Fact, Measure>;
  /** The effects of its items, and those of its timed effects that are no modifiers. */
  effects: SourcedEffect[];
  /** In a seat of a starship, or said to be aboard one. */
  onStarship: boolean;
  species: ItemOf<"species"> | undefined;
  armor: Armor | undefined;
  armorProficient: boolean;
  /** The items whose effects count: not a spare suit of armor, or a feat that awaits its choice. */
  activeItems: ItemWithEffects[];
  /** Weapon groups, weights of armor, and the keys of exotic weapons. */
  proficiencies: string[];
  /** Each trait with what gives it. Null stands for a timed effect. */
  traits: Map<Trait, (ItemWithEffects | null)[]>;
  /** Whether it is trained in each skill, and what else it has a knack for there. */
  knacks: Record<Skill, Map<Knack, ItemWithEffects | null>>;
}

export function deriveSources(
  creature: Creature,
  items: SagaItem[],
  levels: Levels,
  aboard = ON_FOOT,
): Sources {
  const [species] = itemsOfType(items, "species");
  const armor = itemsOfType(items, "armor").find(({ system }) => system.equipped);
  const activeItems = items.filter(hasEffects).filter((item) => {
    if (item.type === "armor" || item.type === "species") return item === armor || item === species;
    return isPicked(item) ? !awaitsChoice(item) : item.type !== "equipment" || item.system.equipped;
  });
  const effects = gatherEffects(creature, activeItems);
  const proficiencies = [...creature.proficiencies, ...activeItems.flatMap(proficienciesOf)];
  const armorProficient = !armor || proficiencies.includes(armor.system.weight);
  const onStarship = creature.aboard || (aboard.crewPosition?.starship ?? false);
  const situation = {
    facts: factsWhere({
      lightArmor: !armor || armor.system.weight === "lightArmor",
      trainedArmor: !!armor && armorProficient,
      raging: effects.some(({ effect }) => effect.kind === "grant" && effect.trait === "raging"),
      aboard: onStarship,
      prone: creature.prone,
      belowHalf: isBelowHalf(creature),
    }),
    numbers: {
      ...creature.abilities,
      level: levels.level.total,
      baseAttack: levels.baseAttack.total,
    },
  };
  const holding = effects.filter(
    ({ effect, other }) => !other && "when" in effect && holds(effect.when, situation),
  );
  return {
    ...aboard,
    situation,
    effects,
    onStarship,
    species,
    armor,
    armorProficient,
    activeItems,
    proficiencies,
    traits: gatherTraits(holding),
    knacks: gatherKnacks(creature, holding),
  };
}

function gatherEffects({ timed }: Creature, items: ItemWithEffects[]): SourcedEffect[] {
  return [
    ...items.flatMap((source) =>
      source.system.effects.map((effect, index) => ({
        effect,
        source,
        index,
        name: source.name,
        label: labelOf(source),
        other: "",
      })),
    ),
    ...timed.flatMap((each) =>
      each.effects.flatMap((effect, index) =>
        effect.kind === "modifier"
          ? []
          : {
              effect,
              source: null,
              index,
              name: each.name,
              label: timedLabel(each),
              other: each.other,
            },
      ),
    ),
  ];
}

function proficienciesOf(item: ItemWithEffects): string[] {
  return ofKind(item.system.effects, "proficiency").flatMap(({ proficiency }) => {
    if (proficiency !== "chosen") return proficiency;
    return isPicked(item) ? choiceOf(item.system) : [];
  });
}

function gatherTraits(effects: SourcedEffect[]): Sources["traits"] {
  const found: Sources["traits"] = new Map();
  for (const { effect, source } of effects)
    if (effect.kind === "grant") remember(found, effect.trait, () => []).push(source);
  return found;
}

function gatherKnacks({ skills }: Creature, effects: SourcedEffect[]): Sources["knacks"] {
  const found = recordOf(SKILLS.values, (skill) => {
    const ticked = (["trained", "focus"] as const).filter((kind) => skills[skill][kind]);
    return new Map<Knack, ItemWithEffects | null>(ticked.map((kind) => [kind, null]));
  });
  for (const { effect, source } of effects) {
    if (effect.kind !== "skill" || !source) continue;
    const meant =
      effect.skill === "chosen" ? isPicked(source) && source.system.skill : effect.skill;
    if (!meant || meant === "none") continue;
    for (const each of meant === "knowledge" ? KNOWLEDGE : [meant])
      found[each].set(effect.benefit, source);
  }
  return found;
}

/** The group that a weapon counts as for this wielder. */
export function groupOf({ species }: Sources, weapon: Weapon): Weapon["system"]["group"] {
  const familiar = species?.system.familiarWeapons.find(({ key }) => key === keyOf(weapon));
  return familiar?.group ?? weapon.system.group;
}

/** A weapon's effects help only its own attacks, and a feat's only the weapons that it is for. */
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
