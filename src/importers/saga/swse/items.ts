import { clamp } from "es-toolkit";
import { recordOf } from "../../../rules/core/records.ts";
import { verbatim } from "../../../rules/core/text.ts";
import { itemsOfType, type SagaItem } from "../../../rules/saga/model/items.ts";
import { SIZES } from "../../../rules/saga/model/sizes.ts";
import { DEFENSES } from "../../../rules/saga/model/terms.ts";
import { Draft } from "../draft.ts";
import { addFeature, type FeatureType } from "../features.ts";
import { capitalised, mentioned, nameKey } from "../names.ts";
import { inBrackets, withoutBrackets } from "../statblock/brackets.ts";
import { labelName } from "../statblock/labels.ts";
import { ABILITY_KEYS, levelsTaken } from "./body.ts";
import {
  changesOf,
  listAt,
  numberAt,
  numberOfKey,
  type TheirActor,
  type TheirItem,
  valuesOfKey,
  wordsAt,
} from "./export.ts";
import { addTheirGear, reportChanges } from "./gear.ts";

const FEATURES: Record<string, FeatureType> = {
  feat: "feat",
  talent: "talent",
  forcePower: "power",
  forceTechnique: "technique",
  forceSecret: "secret",
};
export const GEAR = [
  "weapon",
  "armor",
  "equipment",
  "upgrade",
  "implant",
  "droid system",
  "hazard",
  "beastAttack",
  "vehicleSystem",
];
const CHOICE_KEYS = [
  "weaponProficiency",
  "armorProficiency",
  "skillFocus",
  "doubleAttack",
  "tripleAttack",
  "weaponFocus",
  "weaponSpecialization",
];
/** Traits with only these keys are in the numbers, or are the twin of a feat. */
export const TRAIT_KEYS = [
  ...Object.values(ABILITY_KEYS),
  "size",
  "speed",
  "provides",
  "bonusFeat",
  "hitPointEq",
  "shieldRating",
  "appendages",
];

export function addItem(draft: Draft, actor: TheirActor, theirs: TheirItem): SagaItem | undefined {
  const { type, name } = theirs;
  const { creature, lookup } = draft;
  const feature = Object.hasOwn(FEATURES, type) ? FEATURES[type] : undefined;
  if (GEAR.includes(type)) return addTheirGear(draft, actor, theirs);
  if (feature) {
    const choice =
      listAt(theirs.system, "selectedChoices").find((each) => typeof each === "string") ??
      valuesOfKey([theirs], ...CHOICE_KEYS)[0] ??
      inBrackets(name)[0];
    const copies =
      feature === "power" ? clamp(Math.round(numberAt(theirs.system, "quantity") ?? 1), 1, 20) : 1;
    const [item] = Array.from({ length: copies }, () =>
      addFeature(draft, feature, withoutBrackets(name) || name, choice),
    );
    if (item && !draft.origins.has(item.id))
      reportChanges(draft, theirs, [...CHOICE_KEYS, ...TRAIT_KEYS]);
    return item;
  }
  if (type === "class") return addClass(draft, theirs);
  if (type === "language") return void creature.languages.push(name);
  if (type === "vehicleBaseType") return undefined;
  if (type === "destiny") creature.destiny = name;
  if (type === "species") {
    const entry = lookup.species(name);
    const item = entry ? draft.add(entry) : draft.addPlain("species", name);
    const isDroid = valuesOfKey([theirs], "isDroid").includes("true");
    Object.assign(creature, {
      species: item.name,
      size: item.system.size,
      speeds: { ...item.system.speeds },
      nature: isDroid ? "droid" : item.system.nature,
    });
    return item;
  }

  const isSize =
    mentioned(SIZES, name.split(" ")[0] ?? "") !== undefined &&
    nameKey(withoutBrackets(name)).split(" ").length === 1;
  if (
    type === "trait" &&
    (isSize ||
      (theirs.changes.length > 0 && theirs.changes.every(({ key }) => TRAIT_KEYS.includes(key))))
  )
    return undefined;
  const supplier = wordsAt(theirs.system, "supplier.name");
  if (
    supplier &&
    (type === "trait" || type === "classFeature") &&
    (lookup.species(supplier) ?? lookup.find(supplier, "class"))
  )
    return void draft.warn("replaced", verbatim(name), supplier);
  reportChanges(draft, theirs, TRAIT_KEYS);
  return draft.addPlain("feat", name);
}

function addClass(draft: Draft, theirs: TheirItem): SagaItem {
  const name = draft.lookup.find(theirs.name, "class")?.name ?? capitalised(theirs.name);
  const earlier = itemsOfType(draft.items, "class").find((each) => each.name === name);
  const item = earlier ?? draft.addNamed("class", theirs.name);
  const { system } = item;
  system.levels = (earlier ? system.levels : 0) + levelsTaken(theirs);
  if (draft.origins.has(item.id)) return item;

  system.heroic = !valuesOfKey([theirs], "isHeroic").includes("false");
  system.defenses = recordOf(
    DEFENSES.values,
    (defense) => numberOfKey([theirs], `class${capitalised(defense)}DefenseBonus`) ?? 0,
  );
  const firstLevel = theirs.effects.find((effect) => numberAt(effect, "flags.swse.level") === 1);
  const gain = numberOfKey(
    [theirs, { changes: changesOf(firstLevel, "changes") }],
    "baseAttackBonus",
  );
  system.baseAttack = gain === 0 ? "threeQuarters" : "full";
  if (gain === undefined && !earlier) draft.warn("missing", labelName("baseAttack"), theirs.name);
  return item;
}
