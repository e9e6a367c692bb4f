import * as v from "valibot";
import { recordOf } from "../../core/records.ts";
import { options, type ValueOf } from "../../core/schema.ts";
import { itemSchema, itemsOfType, keyOf, ownedSchema, type SagaItem } from "../model/items.ts";
import { SKILLS } from "../model/skills.ts";
import { ABILITIES } from "../model/terms.ts";
import { bodySchema } from "./body.ts";
import { type Character, type CharacterClass, withKey } from "./character.ts";
import { METHODS } from "./scores.ts";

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
export const draftSchema = v.object({
  species: v.nullable(ownedSchema("species")),
  method: v.picklist(METHODS.values),
  rolled: v.array(v.number()),
  scores: v.object(recordOf(ABILITIES.values, () => v.number())),
  class: v.nullable(ownedSchema("class")),
  body: bodySchema,
  increases: v.array(v.picklist(ABILITIES.values)),
  /** Before Constitution. */
  hitPoints: v.nullable(v.number()),
  skills: v.array(v.picklist(SKILLS.values)),
  picks: v.object(recordOf(SLOTS.values, () => v.array(itemSchema))),
  languages: v.array(v.string()),
  credits: v.nullable(v.number()),
  destiny: v.string(),
  /** The GM lets anything be chosen. That changes no number. */
  waived: v.boolean(),
});
export type Draft = v.InferOutput<typeof draftSchema>;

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
