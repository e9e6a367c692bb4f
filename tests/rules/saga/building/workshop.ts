import { join } from "node:path";
import * as v from "valibot";
import { newDraft } from "../../../../src/rules/saga/building/draft.ts";
import { finishLevel } from "../../../../src/rules/saga/building/finish.ts";
import { offersFor } from "../../../../src/rules/saga/building/offers.ts";
import { planLevel } from "../../../../src/rules/saga/building/plan.ts";
import { faultsOf } from "../../../../src/rules/saga/building/stages.ts";
import { choiceOf } from "../../../../src/rules/saga/model/choice.ts";
import { creatureSchema } from "../../../../src/rules/saga/model/creature.ts";
import { derive } from "../../../../src/rules/saga/model/derive/index.ts";
import { itemSchema } from "../../../../src/rules/saga/model/items.ts";
import { settingsSchema } from "../../../../src/rules/saga/model/settings.ts";
import { Sources } from "../../../../tools/build/packs/sources.ts";
import { ROOT } from "../../../../tools/build/project.ts";
import { checked } from "../../support/texts.ts";
import { entry } from "../content.ts";

const PACKS =
  "species droids classes feats talents trees techniques secrets powers weapons equipment";
const sources = new Sources(join(ROOT, "packs"));
let lastId = 0;

/** An item from a compendium entry, or from as many fields as matter. */
export const itemOf = ({ type, id, name = id, ...system }) =>
  v.parse(itemSchema, { type, id, name, img: "", system: { key: id, ...system } });

export const library = {
  entries: PACKS.split(" ")
    .flatMap((pack) => sources.addressesIn(`saga-${pack}`))
    .map((address) => itemOf(entry(address.replace("saga-", "")))),
  settings: v.parse(settingsSchema, {}),
  newId: () => `new${++lastId}`,
};

export const listed = (type, key) =>
  library.entries.find((each) => each.type === type && each.system.key === key);

export const character = ({ items = [], ...stored } = {}) => ({
  creature: v.parse(creatureSchema, stored),
  items: items.map(itemOf),
});

export const statsOf = ({ creature, items }) => derive(creature, items, library.settings);

/** The keys of a character's items of one type, each with what it is for. */
export const owned = ({ items }, type) =>
  items
    .filter((item) => item.type === type)
    .map(({ system }) =>
      [system.key, "asks" in system && choiceOf(system)].filter(Boolean).join(":"),
    );

/** Plans a level. Species, class and picks are given by key, as in "weapon-focus:pistols". */
export function plan(
  before,
  { species, class: key, scores, body, picks = {}, ...rest } = {},
  from = library,
) {
  const blank = newDraft(before);
  const find = (type, wanted) =>
    from.entries.find((each) => each.type === type && each.system.key === wanted);
  const draft = {
    ...blank,
    method: "typed",
    hitPoints: 4,
    credits: 0,
    species:
      species === null
        ? null
        : (find("species", species) ?? blank.species ?? find("species", "zabrak")),
    class: key ? find("class", key) : blank.class,
    scores: { ...blank.scores, ...scores },
    body: { ...blank.body, ...body },
    ...rest,
  };
  for (const [slot, wanted] of Object.entries(picks)) {
    for (const each of wanted)
      draft.picks[slot].push(offer(planLevel(before, draft, from), slot, each).item);
  }
  return planLevel(before, draft, from);
}

function offer(planned, step, wanted) {
  const [key, choice] = wanted.split(":");
  const found = offersFor(step, planned).find(({ item }) => item.system.key === key);
  return choice ? found.variants.find(({ item }) => choiceOf(item.system) === choice) : found;
}

/** Why a step's list bars an entry, in English. */
export const barsOn = (planned, step, wanted) => offer(planned, step, wanted).bars.map(checked);

export const faults = (planned, stage) => faultsOf(stage, planned).map(checked);

/** Takes a level. Whatever the test leaves open is filled with things that do nothing. */
export function level(before, choices) {
  const { draft, owed, library: from } = plan(before, choices);
  for (const [slot, picks] of Object.entries(draft.picks)) {
    const type = slot === "power" ? "power" : "secret";
    const taken = slot === "skills" ? draft.skills.length : 0;
    while (slot !== "naturalWeapon" && picks.length + taken < owed[slot]) {
      picks.push(itemOf({ type, id: `filler${++lastId}` }));
    }
  }
  if (draft.increases.length === 0) draft.increases = ["cha", "str"];
  return finishLevel(planLevel(before, draft, from));
}

export const first = (choices) => level(character(), choices);

export const levels = (before, count, choices) =>
  Array.from({ length: count }).reduce((each) => level(each, choices), before);
