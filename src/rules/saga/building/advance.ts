import * as v from "valibot";
import { recordOf } from "../../core/records.ts";
import type { Grant } from "../model/character-options.ts";
import { deriveHitPoints } from "../model/derive/scores.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { type Level, levelSchema } from "../model/history.ts";
import { keyOf } from "../model/items.ts";
import { SKILLS } from "../model/skills.ts";
import { storedBody } from "./body.ts";
import {
  type Character,
  type CharacterClass,
  gearFor,
  judge,
  type Judged,
  levelOf,
  type Library,
  withItems,
  withStored,
} from "./character.ts";
import { granted, takenIn } from "./choices.ts";
import { withLevelIn } from "./classes.ts";
import type { Draft } from "./draft.ts";
import { unmet } from "./requirements.ts";
import { withSpecies } from "./species.ts";

const NOT_FOR_PRIMITIVES = ["pistols", "rifles", "heavy"];

/** The character as it comes to its class: at the first level, with its species, scores and body. */
export function beforeClass(before: Character, draft: Draft, library: Library): Character {
  if (levelOf(before) > 0) return before;
  const { species } = draft;
  const born =
    species && !before.items.some(({ id }) => id === species.id)
      ? withSpecies(before, species, library)
      : before;
  return withStored(born, { abilities: draft.scores, destiny: draft.destiny });
}

/** The character with all that the draft has chosen so far. Its pools are not yet filled. */
export function advance(before: Character, draft: Draft, library: Library): Judged {
  const first = levelOf(before) === 0;
  const born = beforeClass(before, draft, library);
  const { class: entry } = draft;
  if (!entry) return judge(born, library);

  const { skills, languages, history } = born.creature;
  const level = v.parse(levelSchema, {
    class: keyOf(entry),
    hitPoints: (first && entry.system.startingHitPoints) || (draft.hitPoints ?? 0),
    increases: draft.increases,
    earlier: first || history.length > 0 ? {} : earlierLevels(judge(before, library)),
  });
  const raised = withStored(withLevelIn(born, entry, library), {
    ...storedBody(draft, born.creature, first),
    // What is left of the history of classes that were deleted counts for nothing.
    history: first ? [level] : [...history, level],
    skills: recordOf(SKILLS.values, (skill) => ({
      ...skills[skill],
      trained: skills[skill].trained || draft.skills.includes(skill),
    })),
    languages: [...new Set([...languages, ...draft.languages.filter(Boolean)])],
  });
  const picks = Object.values(draft.picks)
    .flat()
    .map((item) => takenIn(entry, item, library));
  const gear = first ? gearFor(entry.system.startingGear, library) : [];
  const picked = judge(withItems(raised, [...picks, ...gear]), library);
  return first && entry.system.startingFeatPicks === 0
    ? withStartingFeats(picked, entry, library)
    : picked;
}

/** A class's starting feats, less the guns for a primitive species. */
export function startingFeatsOf({ system }: CharacterClass, { basis }: Judged): Grant[] {
  const primitive = hasTrait(basis, "primitive");
  return system.startingFeats.filter(
    ({ choice }) => !(primitive && NOT_FOR_PRIMITIVES.includes(choice)),
  );
}

/** Each is given only to one who qualifies for it. One that was also picked is given all the same. */
function withStartingFeats(picked: Judged, entry: CharacterClass, library: Library): Judged {
  return startingFeatsOf(entry, picked)
    .flatMap((grant) => granted(grant, picked, library))
    .reduce(
      (who, feat) =>
        unmet(feat.system.requires, who, library).length > 0
          ? who
          : judge(withItems(who, [takenIn(entry, feat, library)]), library),
      picked,
    );
}

/** What is left of typed hit points without Constitution and feats, which are derived from now on. */
function earlierLevels({ creature, items, basis }: Judged): Level["earlier"] {
  const levels = levelOf({ creature, items });
  const probe = v.parse(levelSchema, { hitPoints: 1, earlier: { levels } });
  const overrides = { ...creature.overrides, hitPoints: null };
  const derived = deriveHitPoints({ ...creature, overrides, history: [probe] }, basis).total;
  return { levels, hitPoints: creature.hp.max - derived + Math.max(1, 1 + basis.abilities.con) };
}
