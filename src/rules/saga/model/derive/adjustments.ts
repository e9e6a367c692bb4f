import { maxBy, minBy } from "es-toolkit";
import type { OfKind } from "../../../core/effects.ts";
import type { Modifier } from "../../../core/modifiers.ts";
import type { Text } from "../../../core/text.ts";
import { type Constant, type Hindrance, USUAL } from "../constants.ts";
import type { ItemEffect } from "../item-effects.ts";
import { type Ability, type Cost, COSTS } from "../terms.ts";
import type { Basis } from "./basis.ts";
import { effectsOfKind, type Occasion } from "./effects.ts";
import type { SourcedEffect, Sources } from "./sources.ts";

// What a creature's effects change that is no bonus. Of several that change one thing, the best counts.

function suppressionOf(
  sources: Sources,
  name: string,
  occasion?: Occasion,
): SourcedEffect<OfKind<ItemEffect, "suppress">> | undefined {
  const found = effectsOfKind(sources, "suppress", occasion).filter(
    ({ effect }) => effect.ignores === name,
  );
  return maxBy(found, ({ effect }) => effect.leaves);
}

/** The name of whatever lets a creature ignore this, if anything does. */
export function ignoredBy(
  sources: Sources,
  name: Hindrance,
  occasion?: Occasion,
): Text | undefined {
  const best = suppressionOf(sources, name, occasion);
  return best?.effect.leaves === 0 ? best.label : undefined;
}

export function ignores(sources: Sources, name: Hindrance, occasion?: Occasion): boolean {
  return ignoredBy(sources, name, occasion) !== undefined;
}

/** A penalty as a creature's effects leave it. They know it by its id, unless it goes by another `name`. */
export function lessened(
  penalty: Modifier,
  sources: Sources,
  occasion?: Occasion,
  name = penalty.id,
): Modifier {
  const best = penalty.value < 0 && suppressionOf(sources, name, occasion);
  if (!best) return penalty;
  const { leaves } = best.effect;
  return leaves === 0
    ? { ...penalty, inactive: best.label }
    : { ...penalty, value: Math.max(penalty.value, leaves) };
}

export function constantOf(sources: Sources, name: Constant): number {
  const values = effectsOfKind(sources, "adjust").flatMap(({ effect }) =>
    effect.constant === name ? effect.to : [],
  );
  return maxBy(values, (value) => Math.abs(value - USUAL[name])) ?? USUAL[name];
}

/** What an action that usually costs so much costs this creature. */
export function costFor(sources: Sources, action: string, usual: Cost): Cost {
  const costs = effectsOfKind(sources, "cost").flatMap(({ effect }) =>
    effect.action === action ? effect.cost : [],
  );
  return minBy([usual, ...costs], (cost) => COSTS.values.indexOf(cost)) ?? usual;
}

export function abilityFor(
  basis: Basis,
  target: OfKind<ItemEffect, "ability">["target"],
  usual: Ability,
  occasion?: Occasion,
): Ability {
  const others = effectsOfKind(basis, "ability", occasion).flatMap(({ effect }) =>
    effect.target === target ? effect.ability : [],
  );
  return maxBy([usual, ...others], (ability) => basis.abilities[ability]) ?? usual;
}
