import type { Grant } from "../model/character-options.ts";
import type { Basis } from "../model/derive/basis.ts";
import { grants } from "../model/effects.ts";
import { type ItemOf, itemsOfType, keyOf, type SagaItem } from "../model/items.ts";
import type { Skill } from "../model/skills.ts";
import {
  type Character,
  type CharacterClass,
  copyOf,
  type Library,
  withItems,
  withKey,
} from "./character.ts";

type Tree = ItemOf<"tree">;

export function isBeast({ system }: CharacterClass): boolean {
  return grants(system, "beast");
}

export function levelsIn({ items }: Character, entry: CharacterClass): number {
  return withKey(itemsOfType(items, "class"), keyOf(entry))?.system.levels ?? 0;
}

export function withLevelIn(
  character: Character,
  entry: CharacterClass,
  library: Library,
): Character {
  const own = withKey(itemsOfType(character.items, "class"), keyOf(entry));
  const raised = { ...(own ?? copyOf(entry, library)) };
  raised.system = { ...raised.system, levels: levelsIn(character, entry) + 1 };
  if (!own) return withItems(character, [raised]);
  return { ...character, items: character.items.map((item) => (item === own ? raised : item)) };
}

/** A class that names no skills, as one made by hand may not, has all but Use the Force. */
export function isClassSkill({ classes, knacks }: Basis, skill: Skill): boolean {
  return (
    knacks[skill].has("classSkill") ||
    classes.some(({ system: { classSkills, prestige } }) =>
      classSkills.length > 0 || prestige ? classSkills.includes(skill) : skill !== "useTheForce",
    )
  );
}

/** The keys of the trees that a class offers. One that has none offers all that need no Force. */
export function treesOf(entry: CharacterClass, { entries }: Library): string[] {
  const trees = itemsOfType(entries, "tree");
  const naming = (tree: Tree): boolean => tree.system.classes.includes(keyOf(entry));
  const own = [...entry.system.trees, ...trees.filter(naming).map(keyOf)];
  return own.length > 0 ? own : trees.filter(({ system }) => !system.force).map(keyOf);
}

export function forceTrees({ entries }: Library): string[] {
  return itemsOfType(entries, "tree")
    .filter(({ system }) => system.force)
    .map(keyOf);
}

/** The feats that a class offers as bonus feats. One that has none offers all. */
export function bonusFeatsOf(entry: CharacterClass, { entries }: Library): Grant[] {
  const feats = itemsOfType(entries, "feat");
  const grant = (feat: SagaItem): Grant => ({ key: keyOf(feat), choice: "" });
  const naming = feats.filter(({ system }) => system.bonusFor.includes(keyOf(entry)));
  const own = [...entry.system.bonusFeats, ...naming.map(grant)];
  return own.length > 0 ? [...own, ...entry.system.startingFeats] : feats.map(grant);
}
