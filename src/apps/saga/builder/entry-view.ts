import { localize } from "../../../host/localize.ts";
import { signed } from "../../../rules/core/text.ts";
import { type CharacterClass, nameFor, withKey } from "../../../rules/saga/building/character.ts";
import { levelsIn } from "../../../rules/saga/building/classes.ts";
import type { Plan } from "../../../rules/saga/building/plan.ts";
import type { Species } from "../../../rules/saga/building/species.ts";
import type { ItemModifier } from "../../../rules/saga/model/effects.ts";
import type { ItemEffect } from "../../../rules/saga/model/item-effects.ts";
import { itemsOfType, type SagaItem } from "../../../rules/saga/model/items.ts";
import { SIZES } from "../../../rules/saga/model/sizes.ts";
import { ABILITIES, DEFENSES } from "../../../rules/saga/model/terms.ts";
import { describe } from "../describe.ts";

export type Tag = string | false | undefined;

const USUAL_SPEED = 6;

/** The figures that entries of one kind are compared by. */
export function tagsOf(item: SagaItem, plan: Plan): Tag[] {
  if (item.type === "species") return speciesTags(item);
  if (item.type === "class") return classTags(item, plan);
  if (item.type !== "talent") return [];
  return [withKey(itemsOfType(plan.library.entries, "tree"), item.system.tree)?.name];
}

/** What an entry does beyond its tags, for the kinds whose description does not say. */
export function detailsOf(item: SagaItem, { library }: Plan): string[] | undefined {
  const listing = (what: string, keys: string[], among: SagaItem[]): string[] =>
    keys.length > 0
      ? [
          localize(`SAGA.Build.${what}`, {
            names: keys.map((key) => nameFor(key, among)).join(", "),
          }),
        ]
      : [];
  // The first line of a species or a class has the figures of its tags.
  switch (item.type) {
    case "species": {
      const effects = item.system.effects.filter((each) => !isOnAbility(each));
      const feats = item.system.feats.map(({ key }) => key);
      return [
        ...describe({ ...item, system: { ...item.system, effects } }).slice(1),
        ...listing("givesFeats", feats, itemsOfType(library.entries, "feat")),
      ];
    }
    case "class":
      return [
        ...describe(item).slice(1),
        ...listing("hasTrees", item.system.trees, itemsOfType(library.entries, "tree")),
      ];
    case "power":
    case "weapon":
      return describe(item);
    default:
      return undefined;
  }
}

function isOnAbility(effect: ItemEffect): effect is ItemModifier {
  return effect.kind === "modifier" && ABILITIES.values.some((each) => each === effect.target);
}

function speciesTags({ system: { effects, size, speeds } }: Species): Tag[] {
  return [
    ...effects
      .filter(isOnAbility)
      .map(({ target, value }) => `${localize(`SAGA.AbilityShort.${target}`)} ${signed(value)}`),
    size !== "medium" && localize(`${SIZES.labels}.${size}`),
    speeds.land !== USUAL_SPEED && localize("SAGA.Build.speedTag", { speed: speeds.land }),
  ];
}

function classTags(entry: CharacterClass, { before, first }: Plan): Tag[] {
  const { prestige, startingHitPoints, hitDie, trainedSkills, baseAttack, defenses } = entry.system;
  const levels = levelsIn(before, entry);
  const bonuses = DEFENSES.values
    .filter((each) => defenses[each] > 0)
    .map((each) => `${localize(`SAGA.StatShort.${each}`)} ${signed(defenses[each])}`);
  return [
    levels > 0 && localize("SAGA.Build.levelsSoFar", { levels }),
    prestige && localize("SAGA.Build.ClassKind.prestige"),
    first && startingHitPoints > 0
      ? localize("SAGA.Build.startingHitPoints", { count: startingHitPoints })
      : localize("SAGA.Build.hitDie", { die: hitDie }),
    first && trainedSkills > 0 && localize("SAGA.Build.skillCount", { count: trainedSkills }),
    localize(`SAGA.Build.Attack.${baseAttack}`),
    bonuses.join(", "),
  ];
}
