import * as v from "valibot";
import { same, valueAt } from "../../../src/rules/core/changes.ts";
import { UserError } from "../../../src/rules/core/text.ts";
import type { Character, Library } from "../../../src/rules/saga/building/character.ts";
import { granted } from "../../../src/rules/saga/building/choices.ts";
import { type Draft, newDraft, SLOTS, withPicks } from "../../../src/rules/saga/building/draft.ts";
import { finishLevel } from "../../../src/rules/saga/building/finish.ts";
import { planLevel } from "../../../src/rules/saga/building/plan.ts";
import { creatureSchema } from "../../../src/rules/saga/model/creature.ts";
import {
  itemSchema,
  itemsOfType,
  keyOf,
  type SagaItem,
} from "../../../src/rules/saga/model/items.ts";
import { settingsSchema } from "../../../src/rules/saga/model/settings.ts";
import { SKILLS } from "../../../src/rules/saga/model/skills.ts";
import { BuildError } from "../errors.ts";
import { buildItem, buildOwnedItems, type ItemDocument, type ItemReference } from "./items.ts";
import type { Sources } from "./sources.ts";

/** What a Saga hero chose at one level. A pick is a key, or as in `weapon-focus:rifles` with its choice. */
export const levelChoices = v.strictObject({
  species: v.optional(v.string()),
  class: v.string(),
  hitPoints: v.optional(v.number()),
  skills: v.optional(v.array(v.picklist(SKILLS.values)), []),
  picks: v.optional(v.record(v.picklist(SLOTS.values), v.array(v.string())), {}),
});
type LevelChoices = v.InferOutput<typeof levelChoices>;

const PACKS = [
  "species",
  "droids",
  "classes",
  "feats",
  "talents",
  "trees",
  "powers",
  "weapons",
  "equipment",
];

/** An entry's id in the library is its reference, such as `feats/dodge`. */
function libraryOf(sources: Sources): Library {
  let lastId = 0;
  const entries = PACKS.flatMap((pack) => sources.addressesIn(`saga-${pack}`)).map((address) =>
    v.parse(itemSchema, { ...buildItem(sources, address), id: address.replace("saga-", "") }),
  );
  return { entries, settings: v.parse(settingsSchema, {}), newId: () => `new${++lastId}` };
}

const libraries = new WeakMap<Sources, Library>();

function takeLevel(before: Character, choices: LevelChoices, library: Library): Character {
  const find = <T extends SagaItem["type"]>(
    type: T,
    key = "",
  ): Extract<SagaItem, { type: T }> | null =>
    itemsOfType(library.entries, type).find((each) => keyOf(each) === key) ?? null;
  let draft: Draft = {
    ...newDraft(before),
    method: "typed",
    species: find("species", choices.species),
    class: find("class", choices.class),
    hitPoints: choices.hitPoints ?? null,
    skills: choices.skills,
    credits: 0,
  };
  for (const slot of SLOTS.values) {
    const { after } = planLevel(before, draft, library);
    const picks = (choices.picks[slot] ?? []).map((pick) => {
      const [key = "", choice = ""] = pick.split(":");
      const item =
        granted({ key, choice }, after, library)[0] ?? find("talent", key) ?? find("power", key);
      if (!item) throw new BuildError(`levels: there is no ${pick}`);
      return item;
    });
    draft = withPicks(draft, slot, picks);
  }
  try {
    return finishLevel(planLevel(before, draft, library));
  } catch (error) {
    if (error instanceof UserError) throw new BuildError(`levels: ${JSON.stringify(error.reason)}`);
    throw error;
  }
}

/** Takes a Saga hero through the builder, so that its levels are on record like a player's. */
export function buildLevels(
  sources: Sources,
  address: string,
  system: object,
  levels: LevelChoices[],
  listed: ItemReference[],
): { system: object; items: ItemDocument[] } {
  const library = libraries.get(sources) ?? libraryOf(sources);
  libraries.set(sources, library);
  const { creature, items } = levels.reduce<Character>(
    (character, choices) => takeLevel(character, choices, library),
    { creature: v.parse(creatureSchema, system), items: [] },
  );

  const gained = items.map((item): ItemReference => {
    const entry = library.entries.find(
      (each) => each.type === item.type && keyOf(each) === keyOf(item),
    );
    const from = entry?.id ?? "";
    const own = Object.entries(item.system).filter(
      ([field, value]) => !same(value, valueAt(entry?.system, [field])),
    );
    return listed.find((each) => each.from === from) ?? { from, system: Object.fromEntries(own) };
  });
  const references = [...gained, ...listed.filter((each) => !gained.includes(each))];
  const documents = buildOwnedItems(sources, { address, ruleset: "saga" }, references);
  const idOf = (id: string): string =>
    documents[items.findIndex((item) => item.id === id)]?._id ?? id;
  const history = creature.history.map((level) => ({ ...level, gained: level.gained.map(idOf) }));
  return { system: { ...system, ...creature, history }, items: documents };
}
