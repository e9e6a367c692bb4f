import { recordOf } from "../../core/records.ts";
import { amountOf } from "../model/derive/effects.ts";
import { itemsOfType } from "../model/items.ts";
import { startingFeatsOf } from "./advance.ts";
import { type CharacterClass, type Judged, levelOf, type Library, withKey } from "./character.ts";
import { granted } from "./choices.ts";
import { isBeast, levelsIn } from "./classes.ts";
import { type Slot, SLOTS } from "./draft.ts";
import { barsOn } from "./requirements.ts";

/** How many of each thing a level gives to choose. */
export type Owed = Record<Slot | "increases" | "languages", number>;

const MOST_NATURAL_WEAPONS = 6;

/** Some of it follows from the level's own choices, as powers do from Force Training. */
export function owedBy(
  entry: CharacterClass | null,
  before: Judged,
  after: Judged,
  library: Library,
): Owed {
  const none = { ...recordOf(SLOTS.values, () => 0), increases: 0, languages: 0 };
  if (!entry) return none;
  const { heroic, talents, extra } = entry.system;
  const level = levelOf(after);
  const first = level === 1;
  const classLevel = levelsIn(after, entry);
  const even = classLevel % 2 === 0;
  const risen = (due: (who: Judged) => number): number =>
    Math.max(0, due(after) - (first ? 0 : due(before)));
  const ticked = Object.values(before.creature.skills).filter(({ trained }) => trained).length;
  const powers = ({ basis }: Judged): number => amountOf(basis, "powers");

  return {
    increases: level % 4 > 0 ? 0 : heroic ? 2 : 1,
    skills: Math.max(0, risen(skillsDue) - (first ? ticked : 0)),
    languages: risen(
      ({ basis }) => Math.max(0, basis.abilities.int) + amountOf(basis, "languages"),
    ),
    startingFeat: classLevel === 1 ? startingFeatsOwed(entry, before, library) : 0,
    feat: Number(first || level % 3 === 0) + risen(({ basis }) => amountOf(basis, "feats")),
    bonusFeat: Number(extra === "bonusFeat" && even),
    talent: Number(talents === "every" || (talents === "odd" && !even)),
    technique: Number(extra === "technique" && even),
    secret: Number(extra === "secret" && classLevel > 1),
    // Force Training that was dropped on the sheet has its powers made up here.
    power: Math.max(
      first ? 0 : risen(powers),
      powers(after) - itemsOfType(before.items, "power").length,
    ),
    naturalWeapon: first && isBeast(entry) ? MOST_NATURAL_WEAPONS : 0,
  };
}

function skillsDue({ creature, basis }: Judged): number {
  const [start] = creature.history;
  const firstClass =
    (start?.earlier.levels === 0 && withKey(basis.classes, start.class)) || basis.classes[0];
  const fromClass = (firstClass?.system.trainedSkills ?? 0) + basis.abilities.int;
  // A class that was made by hand names no number, and a rising Intelligence must still count.
  const least = firstClass?.system.trainedSkills === 0 ? -Infinity : 1;
  return Math.max(least, fromClass) + amountOf(basis, "trainedSkills");
}

/** A later heroic class gives one of its starting feats, if there is one left to take. */
function startingFeatsOwed(entry: CharacterClass, before: Judged, library: Library): number {
  if (levelOf(before) === 0) return entry.system.startingFeatPicks;
  const feats = startingFeatsOf(entry, before).flatMap((grant) => granted(grant, before, library));
  return Number(
    entry.system.heroic && feats.some((feat) => barsOn(feat, before, library).length === 0),
  );
}
