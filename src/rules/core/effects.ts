import {
  bonus,
  boolean,
  choice,
  type Field,
  group,
  integer,
  list,
  type Options,
  string,
  tag,
} from "./schema.ts";

// The kinds of effect that any game can have. A game supplies its own words: what can be changed,
// and the predicate `when`, which says what must be true for the effect to count.

export const EFFECT_KINDS = "BB.EffectKind";

/** Adds to a number. The value is multiplied by what `scale` names, and stops at `most` unless that is 0. */
export interface ModifierEffect<Target, Type, Scale, When> {
  kind: "modifier";
  target: Target;
  value: number;
  type: Type;
  scale: Scale;
  most: number;
  when: When;
}

export function modifierEffect<
  Target extends string,
  Type extends string,
  Scale extends string,
  When,
>(
  words: { targets: Options<Target>; types: Options<Type>; scales: Options<Scale> },
  when: Field<When>,
): Field<ModifierEffect<Target, Type, Scale, When>> {
  return group({
    kind: tag("modifier"),
    target: choice(words.targets),
    value: bonus(),
    type: choice(words.types),
    scale: choice(words.scales),
    most: integer(0, 0, 999),
    when,
  });
}

/** A switch in an attack's dialog, or with `upTo` a number that its modifiers are multiplied by. */
export interface OptionEffect<Modifier, When> {
  kind: "option";
  /** Its id among the dialog's choices. Blank for its item's key. */
  choice: string;
  upTo: number;
  /** The shots that an attack then uses. */
  shots: number;
  /** Its modifiers go on until the start of its owner's next turn. */
  lasts: boolean;
  when: When;
  effects: Modifier[];
}

export function optionEffect<Modifier, When>(
  modifier: Field<Modifier>,
  when: Field<When>,
): Field<OptionEffect<Modifier, When>> {
  return group({
    kind: tag("option"),
    choice: string(),
    upTo: integer(0, 0, 99),
    shots: integer(1, 1, 99),
    lasts: boolean(),
    when,
    effects: list(modifier),
  });
}

/** Ignores a named penalty or hindrance. Below 0, `leaves` is the penalty that remains. */
export function suppressEffect<Name extends string, When>(
  names: Options<Name>,
  when: Field<When>,
): Field<{ kind: "suppress"; ignores: Name; leaves: number; when: When }> {
  return group({ kind: tag("suppress"), ignores: choice(names), leaves: integer(0, -99, 0), when });
}

/** Gives one of the rules' constants another value. */
export function adjustEffect<Name extends string, When>(
  constants: Options<Name>,
  when: Field<When>,
): Field<{ kind: "adjust"; constant: Name; to: number; when: When }> {
  return group({ kind: tag("adjust"), constant: choice(constants), to: integer(1, 1, 9999), when });
}

/** Makes an action quicker. */
export function costEffect<Action extends string, Cost extends string, When>(
  words: { actions: Options<Action>; costs: Options<Cost> },
  when: Field<When>,
): Field<{ kind: "cost"; action: Action; cost: Cost; when: When }> {
  return group({
    kind: tag("cost"),
    action: choice(words.actions),
    cost: choice(words.costs),
    when,
  });
}

/** Lets another ability be used for a number, whenever it is the better. */
export function abilityEffect<Target extends string, Ability extends string, When>(
  words: { targets: Options<Target>; abilities: Options<Ability> },
  when: Field<When>,
): Field<{ kind: "ability"; target: Target; ability: Ability; when: When }> {
  return group({
    kind: tag("ability"),
    target: choice(words.targets),
    ability: choice(words.abilities),
    when,
  });
}

/** Gives a trait: something that has code of its own, which looks it up by name. */
export function grantEffect<Trait extends string, When>(
  traits: Options<Trait>,
  when: Field<When>,
): Field<{ kind: "grant"; trait: Trait; when: When }> {
  return group({ kind: tag("grant"), trait: choice(traits), when });
}

export type OfKind<Effect, Kind> = Extract<Effect, { kind: Kind }>;

export function ofKind<Effect extends { kind: string }, Kind extends Effect["kind"]>(
  effects: readonly Effect[],
  kind: Kind,
): OfKind<Effect, Kind>[] {
  return effects.filter((effect): effect is OfKind<Effect, Kind> => effect.kind === kind);
}
