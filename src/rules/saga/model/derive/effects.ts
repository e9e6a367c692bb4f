import type { Ref } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { text, type Text } from "../../../core/text.ts";
import { labelOf } from "../choice.ts";
import type { Creature } from "../creature.ts";
import type { Fact, ItemEffect, ItemTarget, Scale, State } from "../effects.ts";
import type { ItemWithEffects, SagaItem, Weapon } from "../items.ts";
import { sum } from "../modifiers.ts";
import type { Ability } from "../terms.ts";
import type { Basis } from "./basis.ts";
import { classLevelFor, type Levels } from "./levels.ts";
import { reaches, type Sources } from "./sources.ts";
import { hasTrait } from "./traits.ts";

export interface SourcedEffect extends ItemEffect {
  source: ItemWithEffects;
  modifier: Modifier;
}

/** What an effect can grow with. */
export interface Measures extends Levels {
  abilities: Record<Ability, number>;
}

/** What is known about the attack that a number is wanted for, if any. */
export interface Occasion {
  facts: readonly Fact[];
  weapon?: Weapon;
  /** Whoever is on the other end of it. */
  other?: Ref | null;
}

export function scaleOf(scale: Scale, source: SagaItem, measures: Measures): number {
  const { level, abilities } = measures;
  // prettier-ignore
  switch (scale) {
    case "fixed": return 1;
    case "level": return level.total;
    case "halfLevel": return Math.floor(level.total / 2);
    case "classLevel": return classLevelFor(source, measures);
    case "halfClassLevel": return Math.floor(classLevelFor(source, measures) / 2);
    case "cha": return Math.max(1, abilities.cha);
    case "onePlusInt": return Math.max(1, 1 + abilities.int);
    case "onePlusWis": return Math.max(1, 1 + abilities.wis);
  }
}

/** The effects of every item that is at work, but for those whose owner is not in the state for it. */
export function gatherEffects(
  creature: Creature,
  sources: Sources,
  measures: Measures,
): SourcedEffect[] {
  const { armor, armorProficient, activeItems } = sources;
  const states: Record<State, boolean> = {
    lightArmor: !armor || armor.system.weight === "lightArmor",
    trainedArmor: !!armor && armorProficient,
    raging: hasTrait(sources, "raging"),
    aboard: sources.onStarship,
  };

  return activeItems.flatMap((source) =>
    source.system.effects.flatMap((effect, index) => {
      if (!effect.while.every((state) => states[state])) return [];
      const { type } = effect;
      const denied = type === "equipment" && source === armor && !armorProficient;
      const modifier = {
        id: `${source.id}-${index}`,
        label: labelOf(source),
        value: effect.value * scaleOf(effect.scale, source, measures),
        type,
        inactive: denied ? text("SAGA.Omitted.armorUntrained") : disruption(creature, effect),
      };
      return { ...effect, source, modifier };
    }),
  );
}

/** Why a bonus does not count, if it is of a type that being disrupted suppresses. */
export function disruption(
  { timed }: Creature,
  { type, value }: Pick<ItemEffect, "type" | "value">,
): Text | undefined {
  const suppressed = value > 0 && (type === "morale" || type === "insight");
  return suppressed && timed.some(({ traits }) => traits.includes("disrupted"))
    ? text("SAGA.Omitted.disrupted")
    : undefined;
}

export function applies(
  { target, when }: Pick<ItemEffect, "target" | "when">,
  targets: readonly ItemTarget[],
  facts: readonly Fact[],
): boolean {
  return targets.includes(target) && when.every((fact) => facts.includes(fact));
}

export function effectsOn(
  basis: Sources & { effects: SourcedEffect[] },
  targets: readonly ItemTarget[],
  { facts, weapon }: Occasion = { facts: [] },
): Modifier[] {
  return basis.effects
    .filter((effect) => applies(effect, targets, facts) && reaches(basis, effect.source, weapon))
    .map(({ modifier }) => modifier);
}

/** What a creature's items come to for one number. */
export function amountOf(basis: Basis, target: ItemTarget): number {
  return sum(effectsOn(basis, [target])).total;
}
