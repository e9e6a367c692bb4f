import { clamp } from "es-toolkit";
import type { OfKind } from "../../../core/effects.ts";
import type { Ref } from "../../../core/intent.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import { holds, namesIn } from "../../../core/predicates.ts";
import { type Text, text } from "../../../core/text.ts";
import type { Creature } from "../creature.ts";
import { grants, type ItemModifier, type ItemTarget, type Scale } from "../effects.ts";
import { type Fact, type Measure, OWN_NAMES, type Predicate } from "../facts.ts";
import type { ItemEffect } from "../item-effects.ts";
import type { ItemWithEffects, SagaItem, Weapon } from "../items.ts";
import { sum } from "../modifiers.ts";
import type { Ability } from "../terms.ts";
import type { Basis } from "./basis.ts";
import { classLevelFor, type Levels } from "./levels.ts";
import { reaches, type SourcedEffect, type Sources } from "./sources.ts";

/** One of an item's modifiers, with its value worked out. */
export interface SourcedModifier {
  effect: ItemModifier;
  source: ItemWithEffects;
  modifier: Modifier;
}

/** What an effect can grow with. */
export interface Measures extends Levels {
  abilities: Record<Ability, number>;
}

/** What is known about the attack or the target that a number is wanted for. */
export interface Occasion {
  facts: readonly Fact[];
  numbers?: Partial<Record<Measure, number>> | undefined;
  weapon?: Weapon | undefined;
  /** Whoever is on the other end of it. */
  other?: Ref | null | undefined;
}

/** For a value that is bestowed: how many copies of the item there are, and who gets it. */
interface Bestowing {
  copies: number;
  recipient: Measures;
}

export function scaleOf(
  scale: Scale,
  source: SagaItem,
  measures: Measures,
  bestowing?: Bestowing,
): number {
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
    case "copies": return bestowing?.copies ?? 1;
    case "recipientLevel": return Math.max(1, (bestowing?.recipient ?? measures).level.total);
  }
}

/** A modifier's value, so many times over. */
export function scaled(
  { value, most }: Pick<ItemModifier, "value" | "most">,
  times: number,
): number {
  return most > 0 ? clamp(value * times, -most, most) : value * times;
}

export function gatherModifiers(
  creature: Creature,
  sources: Sources,
  measures: Measures,
): SourcedModifier[] {
  const { armor, armorProficient, effects } = sources;
  return effects.flatMap(({ effect, source, index, label }) => {
    if (effect.kind !== "modifier" || !source) return [];
    const { type } = effect;
    const denied = type === "equipment" && source === armor && !armorProficient;
    const modifier = {
      id: `${source.id}-${index}`,
      label,
      value: scaled(effect, scaleOf(effect.scale, source, measures)),
      type,
      inactive: denied ? text("SAGA.Omitted.armorUntrained") : disruption(creature, effect),
    };
    return { effect, source, modifier };
  });
}

/** Why a bonus does not count, if it is of a type that being disrupted suppresses. */
export function disruption(
  { timed }: Creature,
  { type, value }: Pick<ItemModifier, "type" | "value">,
): Text | undefined {
  const suppressed = value > 0 && (type === "morale" || type === "insight");
  return suppressed && timed.some((each) => grants(each, "disrupted"))
    ? text("SAGA.Omitted.disrupted")
    : undefined;
}

/** With no occasion, a predicate that asks about one is false: "not ranged" is no bonus for the sheet. */
export function applies(
  when: Predicate,
  { situation }: Pick<Sources, "situation">,
  occasion?: Occasion,
): boolean {
  if (when.length === 0) return true;
  if (!occasion)
    return holds(when, situation) && namesIn(when).every((name) => OWN_NAMES.includes(name));
  return holds(when, {
    facts: [...situation.facts, ...occasion.facts],
    numbers: { ...situation.numbers, ...occasion.numbers },
  });
}

/** The modifiers that a creature's items give to these numbers. */
export function effectsOn(
  basis: Sources & { modifiers: SourcedModifier[] },
  targets: readonly ItemTarget[],
  occasion?: Occasion,
): Modifier[] {
  return basis.modifiers
    .filter(
      ({ effect, source }) =>
        targets.includes(effect.target) &&
        applies(effect.when, basis, occasion) &&
        reaches(basis, source, occasion?.weapon),
    )
    .map(({ modifier }) => modifier);
}

/** What a creature's items come to for one number. */
export function amountOf(basis: Basis, target: ItemTarget): number {
  return sum(effectsOn(basis, [target])).total;
}

type Conditional = Extract<ItemEffect, { when: unknown }>;

/** A creature's effects of one kind that count on this occasion. */
export function effectsOfKind<Kind extends Conditional["kind"]>(
  sources: Sources,
  kind: Kind,
  occasion?: Occasion,
): SourcedEffect<OfKind<Conditional, Kind>>[] {
  return sources.effects.filter((each): each is SourcedEffect<OfKind<Conditional, Kind>> => {
    const { effect, source, other } = each;
    return (
      effect.kind === kind &&
      "when" in effect &&
      (!other || other === occasion?.other) &&
      (!source || reaches(sources, source, occasion?.weapon)) &&
      applies(effect.when, sources, occasion)
    );
  });
}
