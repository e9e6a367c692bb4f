import { ofKind } from "../../core/effects.ts";
import { type Text, text } from "../../core/text.ts";
import type { Requirements } from "../model/character-options.ts";
import { choiceOf } from "../model/choice.ts";
import { isLiving } from "../model/creature.ts";
import { isProficient } from "../model/derive/attacks.ts";
import { hasAbility } from "../model/derive/basis.ts";
import { hasTrait, isTrained } from "../model/derive/traits.ts";
import { HIGHEST_LEVEL } from "../model/experience.ts";
import { type Knack, teachesChoice } from "../model/item-effects.ts";
import { isPicked, itemsOfType, keyOf, type Picked } from "../model/items.ts";
import { SIZES, sizesAbove } from "../model/sizes.ts";
import { type Skill, SKILLS } from "../model/skills.ts";
import { ABILITIES, PROFICIENCIES } from "../model/terms.ts";
import {
  type Character,
  type CharacterClass,
  type Judged,
  levelOf,
  type Library,
  nameFor,
  withKey,
} from "./character.ts";
import { weaponsKnown } from "./choices.ts";
import { forceTrees, isBeast, isClassSkill, levelsIn } from "./classes.ts";

export function needs(what: string, args?: Text["args"]): Text {
  return text(`SAGA.Barred.${what}`, args);
}

/** The reason, unless the condition is met. */
export function unless(met: boolean, what: string, args?: Text["args"]): Text[] {
  return met ? [] : [needs(what, args)];
}

const skillName = (skill: Skill): Text => text(`${SKILLS.labels}.${skill}`);

/** One reason for each requirement that a character does not meet. */
export function unmet(wanted: Requirements, who: Judged, library: Library): Text[] {
  const { creature, items, basis } = who;
  const { level, baseAttack, techniques } = wanted;
  const rages = basis.activeItems.some(({ system }) =>
    system.activations.some(({ handler }) => handler === "rage"),
  );
  const darkSide = { any: 0, touched: 1, fallen: basis.scores.wis.total }[wanted.darkSide];
  return [
    ...unless(basis.level.total >= level, "level", { level }),
    ...unless(basis.baseAttack.total >= baseAttack, "baseAttack", { baseAttack }),
    ...ABILITIES.values.flatMap((ability) => {
      const score = wanted.abilities[ability];
      const own = hasAbility(creature, ability) ? basis.scores[ability].total : 0;
      return unless(own >= score, "ability", {
        ability: text(`${ABILITIES.labels}.${ability}`),
        score,
      });
    }),
    ...wanted.trained.flatMap((skill) =>
      unless(isTrained(basis, skill), "trained", { skill: skillName(skill) }),
    ),
    ...wanted.proficiencies.flatMap((each) =>
      unless(basis.proficiencies.includes(each), "proficiency", {
        name: text(`${PROFICIENCIES.labels}.${each}`),
      }),
    ),
    ...wanted.has
      .filter((key) => !withKey(items, key))
      .map((key) => needs("has", { name: nameFor(key, library.entries) })),
    ...unmetTalents(wanted.talents, who, library),
    ...unless(itemsOfType(items, "technique").length >= techniques, "techniques", {
      count: techniques,
    }),
    ...unless(!wanted.forceSensitive || hasTrait(basis, "forceSensitive"), "forceSensitive"),
    ...unless(!wanted.rage || rages, "rage"),
    ...unless(!wanted.living || isLiving(creature), "living"),
    ...unless(sizesAbove(creature.size, wanted.smallest) >= 0, "size", {
      size: text(`${SIZES.labels}.${wanted.smallest}`),
    }),
    ...unless(creature.darkSide >= darkSide, "darkSide", { score: darkSide }),
  ];
}

function unmetTalents(
  { count, trees }: Requirements["talents"],
  { items }: Character,
  library: Library,
): Text[] {
  if (count === 0) return [];
  const wanted = trees.length > 0 ? trees : forceTrees(library);
  const own = itemsOfType(items, "talent").filter(({ system }) => wanted.includes(system.tree));
  const names = trees.map((key) => nameFor(key, itemsOfType(library.entries, "tree"))).join(", ");
  return unless(own.length >= count, trees.length > 0 ? "talents" : "forceTalents", {
    count,
    trees: names,
  });
}

/** Why a character, who does not have this copy yet, cannot take a feat, talent, technique or secret. */
export function barsOn(item: Picked, who: Judged, library: Library): Text[] {
  const { mostPicks, requires } = item.system;
  const choice = choiceOf(item.system);
  const copies = (key: string): Picked[] =>
    who.items
      .filter(isPicked)
      .filter((own) => keyOf(own) === key && choiceOf(own.system) === choice);
  if (copies(keyOf(item)).length >= mostPicks)
    return [needs(mostPicks > 1 ? "mostPicks" : "taken", { mostPicks })];
  return [
    ...unmet(requires, who, library),
    ...requires.hasForSame
      .filter((key) => copies(key).length === 0)
      .map((key) => needs("hasForSame", { name: nameFor(key, library.entries) })),
    ...barsOnSkill(item, who),
    ...barsOnWeapons(item, who, library),
  ];
}

export function barsOnTraining(skill: Skill, { basis }: Judged): Text[] {
  if (basis.knacks[skill].has("trained")) return [needs("alreadyTrained")];
  return unless(
    isClassSkill(basis, skill),
    skill === "useTheForce" ? "forceSensitive" : "classSkill",
  );
}

function barsOnSkill({ system: { skill, effects, requires } }: Picked, who: Judged): Text[] {
  if (skill === "none") return [];
  const gives = (kind: Knack): boolean =>
    ofKind(effects, "skill").some((each) => each.benefit === kind && each.skill === "chosen");
  const own = who.basis.knacks[skill];
  const focused = own.has("focus") || (own.has("trained") && own.has("focusIfTrained"));
  return [
    ...(gives("trained") ? barsOnTraining(skill, who) : []),
    ...unless(!gives("focus") || !focused, "alreadyFocused"),
    ...unless(!requires.proficient || isTrained(who.basis, skill), "trainedInIt"),
  ];
}

function barsOnWeapons({ system }: Picked, who: Judged, library: Library): Text[] {
  const choice = choiceOf(system);
  const teaches = teachesChoice(system);
  if (!choice || system.skill !== "none" || system.asks === "power") return [];
  if (!teaches && !system.requires.proficient) return [];
  const weapon = system.subject.key && withKey(weaponsKnown(who, library), choice);
  const proficient = weapon
    ? isProficient(who.basis, weapon)
    : ["natural", ...who.basis.proficiencies].includes(choice);
  return teaches
    ? unless(!proficient, "alreadyProficient")
    : unless(proficient, "proficientWithIt");
}

const LEAST_TO_MULTICLASS = 3;

/** Why a character, as it stands before the level, cannot take it in this class. */
export function barsOnClass(entry: CharacterClass, who: Judged, library: Library): Text[] {
  const { mostLevels, requires } = entry.system;
  const levels = levelsIn(who, entry);
  const limits = [
    ...unless(levelOf(who) < HIGHEST_LEVEL, "highestLevel", { level: HIGHEST_LEVEL }),
    ...unless(levels < mostLevels, "mostLevels", { mostLevels }),
  ];
  if (levels > 0) return limits;
  const dull = who.basis.classes.some(isBeast) && who.basis.scores.int.total < LEAST_TO_MULTICLASS;
  return [
    ...limits,
    ...unmet(requires, who, library),
    ...unless(!dull, "beastIntelligence", { score: LEAST_TO_MULTICLASS }),
    ...unless(!isBeast(entry) || (levelOf(who) === 0 && isLiving(who.creature)), "bornBeast"),
  ];
}
