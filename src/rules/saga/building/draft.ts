import { recordOf } from "../../core/records.ts";
import { options, type ValueOf } from "../../core/schema.ts";
import { itemsOfType, keyOf, type SagaItem } from "../items.ts";
import type { Skill } from "../skills.ts";
import type { Ability } from "../terms.ts";
import type { Body } from "./body.ts";
import { type Character, type CharacterClass, withKey } from "./character.ts";
import type { Method, Scores } from "./scores.ts";
import type { Species } from "./species.ts";

/** What items are picked for. "skills" holds only those that are not listed. */
export const SLOTS = options("SAGA.Build.Step", [
  "skills",
  "startingFeat",
  "feat",
  "bonusFeat",
  "talent",
  "technique",
  "secret",
  "power",
  "naturalWeapon",
]);
export type Slot = ValueOf<typeof SLOTS>;

/** What has been chosen for one level. The species, the scores and the credits count only at the first. */
export interface Draft {
  species: Species | null;
  method: Method;
  rolled: number[];
  scores: Scores;
  class: CharacterClass | null;
  body: Body;
  increases: Ability[];
  /** Before Constitution. */
  hitPoints: number | null;
  skills: Skill[];
  picks: Record<Slot, SagaItem[]>;
  languages: string[];
  credits: number | null;
  destiny: string;
  /** The GM lets anything be chosen. That changes no number. */
  waived: boolean;
}

export function newDraft({ creature, items }: Character): Draft {
  const { abilities, size, appendage, speeds, naturalArmor, destiny, history } = creature;
  const classes = itemsOfType(items, "class");
  return {
    species: itemsOfType(items, "species")[0] ?? null,
    method: Object.values(abilities).every((score) => score === 10) ? "points" : "typed",
    rolled: [],
    scores: abilities,
    class: withKey(classes, history.at(-1)?.class ?? "") ?? classes.at(-1) ?? null,
    body: { size, locomotion: "walking", appendage, speed: speeds.land, naturalArmor },
    increases: [],
    hitPoints: null,
    skills: [],
    picks: recordOf(SLOTS.values, () => []),
    languages: [],
    credits: null,
    destiny,
    waived: false,
  };
}

/** Dice that were rolled for one class do not count for another. */
export function withClass(draft: Draft, entry: CharacterClass): Draft {
  if (draft.class && keyOf(draft.class) === keyOf(entry)) return draft;
  return { ...draft, class: entry, hitPoints: null, credits: null };
}

export function withPicks(draft: Draft, slot: Slot, picks: SagaItem[]): Draft {
  return { ...draft, picks: { ...draft.picks, [slot]: picks } };
}
