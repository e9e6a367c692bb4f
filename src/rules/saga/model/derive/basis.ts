import type { Modifier, Sum } from "../../../core/modifiers.ts";
import { recordOf } from "../../../core/records.ts";
import type { Creature } from "../creature.ts";
import { type ItemWithEffects, keyOf, type SagaItem } from "../items.ts";
import { modifier, trackModifier } from "../modifiers.ts";
import type { SagaSettings } from "../settings.ts";
import { ABILITIES, type Ability } from "../terms.ts";
import { trackPenalty } from "../track.ts";
import { gatherModifiers, type SourcedModifier } from "./effects.ts";
import { deriveLevels, type Levels } from "./levels.ts";
import { deriveLoad, type Load } from "./load.ts";
import { deriveScores } from "./scores.ts";
import { deriveSources, ON_FOOT, type Sources } from "./sources.ts";

/** What every other derived number is built from. */
export interface Basis extends Levels, Sources {
  scores: Record<Ability, Sum>;
  /** Modifiers, not scores. Whatever lacks a Constitution score has +0 here. */
  abilities: Record<Ability, number>;
  modifiers: SourcedModifier[];
  load: Load;
}

const UNTRAINED_ARMOR = { lightArmor: -2, mediumArmor: -5, heavyArmor: -10 };

export function deriveBasis(
  creature: Creature,
  items: SagaItem[],
  settings: SagaSettings,
  aboard = ON_FOOT,
): Basis {
  const levels = deriveLevels(creature, items);
  const sources = deriveSources(creature, items, levels, aboard);
  const modifiersWith = (abilities: Record<Ability, number>): SourcedModifier[] =>
    gatherModifiers(creature, sources, { ...levels, abilities });

  // Effects can raise a score and can grow with one, so the scores come from the stored ones first.
  const stored = modifiersOf(creature, (ability) => creature.abilities[ability]);
  const scores = deriveScores(creature, sources, modifiersWith(stored));
  const abilities = modifiersOf(creature, (ability) => scores[ability].total);

  return {
    ...levels,
    ...sources,
    scores,
    abilities,
    situation: {
      ...sources.situation,
      numbers: {
        ...sources.situation.numbers,
        ...recordOf(ABILITIES.values, (ability) => scores[ability].total),
      },
    },
    modifiers: modifiersWith(abilities),
    load: deriveLoad(creature, settings.countLoad ? items : [], scores.str.total),
  };
}

function modifiersOf(
  creature: Creature,
  scoreOf: (ability: Ability) => number,
): Record<Ability, number> {
  return recordOf(ABILITIES.values, (ability) =>
    hasAbility(creature, ability) ? Math.floor((scoreOf(ability) - 10) / 2) : 0,
  );
}

export function hasAbility(creature: Creature, ability: Ability): boolean {
  return ability !== "con" || creature.nature === "living";
}

export function armorPenalty({ armor, armorProficient }: Basis): Modifier {
  const penalty = armor && !armorProficient ? UNTRAINED_ARMOR[armor.system.weight] : 0;
  return modifier("armorUntrained", penalty);
}

/** Its own penalty for the condition track, and on top of that its vehicle's. */
export function trackModifiers(step: number, { crewPosition }: Basis): Modifier[] {
  return [trackModifier(step), modifier("vehicleTrack", trackPenalty(crewPosition?.step ?? 0))];
}

/** As if the items with these keys gave no effects. */
export function withoutFeats<B extends Basis>(basis: B, keys: readonly string[]): B {
  const counts = (source: ItemWithEffects | null): boolean =>
    !source || !keys.includes(keyOf(source));
  return {
    ...basis,
    effects: basis.effects.filter(({ source }) => counts(source)),
    modifiers: basis.modifiers.filter(({ source }) => counts(source)),
    traits: new Map([...basis.traits].map(([trait, sources]) => [trait, sources.filter(counts)])),
  };
}
