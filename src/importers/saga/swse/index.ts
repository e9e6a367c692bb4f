import { escapeUTF8 } from "entities/escape";
import { AMOUNT_LIMITS } from "../../../rules/core/party/rules.ts";
import { clamp, isRecord, recordOf } from "../../../rules/core/records.ts";
import { text, verbatim } from "../../../rules/core/text.ts";
import { derive } from "../../../rules/saga/derive/index.ts";
import { itemsOfType, type SagaItem } from "../../../rules/saga/items.ts";
import { SIZES } from "../../../rules/saga/sizes.ts";
import { APPENDAGES, DEFENSES } from "../../../rules/saga/terms.ts";
import { Draft } from "../draft.ts";
import { addFeature, type FeatureType } from "../features.ts";
import { capitalised, mentioned, nameKey } from "../names.ts";
import { Lookup } from "../lookup.ts";
import { inBrackets, withoutBrackets } from "../statblock/brackets.ts";
import { labelName } from "../statblock/labels.ts";
import {
  ABILITY_KEYS,
  levelsTaken,
  readHealth,
  readScores,
  readSkills,
  readSpeeds,
  sizeOf,
} from "./body.ts";
import {
  changesOf,
  listAt,
  numberAt,
  numberOfKey,
  readExport,
  type TheirActor,
  type TheirItem,
  valuesOfKey,
  wordsAt,
} from "./export.ts";
import { activeTraits, placeOfItem } from "./gates.ts";
import { addTheirGear, reportChanges } from "./gear.ts";
import { readVehicle } from "./vehicle.ts";

const FEATURES: Record<string, FeatureType> = {
  feat: "feat",
  talent: "talent",
  forcePower: "power",
  forceTechnique: "technique",
  forceSecret: "secret",
};
const GEAR = [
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
const TRAIT_KEYS = [
  ...Object.values(ABILITY_KEYS),
  "size",
  "speed",
  "provides",
  "bonusFeat",
  "hitPointEq",
  "shieldRating",
  "appendages",
];
const DETAILS = ["age", "gender", "height", "weight", "player"];

/** The fields of the actor that are read, and those that the other system works out afresh. */
const ACCOUNTED = [
  ...DETAILS,
  "attributes",
  "abilities",
  "attributeGenerationType",
  "levelAttributeBonus",
  "health",
  "shields",
  "overrides",
  "skills",
  "forcePoints",
  "destinyPoints",
  "darkSideScore",
  "darkside",
  "darkSide",
  "credits",
  "experience",
  "xp",
  "isNPC",
  "settings",
  "details",
  "biography",
  "description",
  "cl",
  "equippedIds",
  "secondWind",
  "toggles",
  "changes",
  "size",
  "sizeOverride",
  "defense",
  "offense",
  "baseAttack",
  "grapple",
  "classes",
  "traits",
  "darkSideArray",
  "genderDisplay",
  "ignorePrerequisites",
  "level",
];

/** An actor from what Export Data writes in the `swse` system. `clean` makes HTML safe. */
export function importExport(
  json: unknown,
  lookup: Lookup,
  clean: (html: string) => string,
): Draft {
  const actor = readExport(json);
  const { system } = actor;
  const isNpc =
    actor.type === "npc" ||
    wordsAt(system, "settings.isNPC.value", "settings.isNPC", "isNPC") === "true";
  const draft = new Draft(
    actor.name,
    actor.type.endsWith("vehicle") ? "vehicle" : isNpc ? "npc" : "character",
    lookup,
  );
  const { creature } = draft;
  const traits = activeTraits(actor);
  const others = actor.items.filter(({ type }) => type !== "trait");
  const active = [
    actor,
    ...traits,
    ...others.filter((item) => !GEAR.includes(item.type) || placeOfItem(actor, item)),
  ];

  for (const theirs of [...others, ...traits]) {
    const item = addItem(draft, actor, theirs);
    // An entry of ours has its own notes, which say what it does here.
    if (item && !draft.origins.has(item.id))
      item.system.notes = clean(wordsAt(theirs.system, "description"));
  }
  creature.size = sizeOf(actor, active) ?? creature.size;
  if (creature.vehicle) readVehicle(draft, actor, creature.vehicle);
  else {
    readSpeeds(draft, active);
    creature.appendage =
      mentioned(APPENDAGES, valuesOfKey(active, "appendageType").join(" ")) ?? creature.appendage;
    readScores(draft, actor, active);
    readSkills(draft, actor);
    reportChanges(draft, actor, TRAIT_KEYS);
  }
  readHealth(draft, actor, active);
  readPoints(draft, actor);
  creature.notes = clean(notesOf(draft, actor));
  reportRest(draft, actor);
  return draft.checked();
}

function addItem(draft: Draft, actor: TheirActor, theirs: TheirItem): SagaItem | undefined {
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

function readPoints({ creature }: Draft, { system }: TheirActor): void {
  const points = (most: number, ...paths: string[]): number =>
    clamp(Math.round(numberAt(system, ...paths) ?? 0), 0, most);
  creature.forcePoints = points(999, "forcePoints.quantity", "forcePoints");
  creature.destinyPoints = points(999, "destinyPoints");
  creature.darkSide = Math.max(
    ...["darkside.value", "darkSide.value", "darkSideScore"].map((path) => points(999, path)),
  );
  creature.credits = points(AMOUNT_LIMITS[1], "credits");
  creature.experience = Math.max(
    ...["details.experience", "experience", "xp"].map((path) => points(AMOUNT_LIMITS[1], path)),
  );
  creature.secondWind.today = listAt(system, "secondWind.toggles", "toggles.secondWinds").filter(
    (used) => used === true,
  ).length;
  const typed = (...paths: string[]): number | null => points(999, ...paths) || null;
  Object.assign(creature.overrides, {
    reflex: typed("overrides.ref"),
    fortitude: typed("overrides.fort"),
    will: typed("overrides.will"),
    challengeLevel: typed("details.cl", "cl"),
  });
}

function notesOf({ lookup }: Draft, { system }: TheirActor): string {
  const details = DETAILS.flatMap((id) => {
    const value = wordsAt(system, `details.${id}`, id);
    return value && value !== "0"
      ? `<p>${escapeUTF8(lookup.say(text(`SAGA.Import.Detail.${id}`, { value })))}</p>`
      : [];
  });
  return [
    ...details,
    ...["biography", "description"].map((id) => wordsAt(system, `details.${id}`, id)),
  ].join("");
}

function isBlankValue(value: unknown): boolean {
  return typeof value === "object" && value !== null
    ? Object.values(value).every((each) =>
        typeof each !== "object" ? !each : JSON.stringify(each).length <= 4,
      )
    : !value;
}

/** Whatever else the export holds. */
function reportRest(draft: Draft, { system, effects, img }: TheirActor): void {
  const other = text("SAGA.Import.Field.other");
  for (const [key, value] of Object.entries(isRecord(system) ? system : {}).slice(0, 200))
    if (!ACCOUNTED.includes(key) && !isBlankValue(value))
      draft.warn("notCarried", other, `${key} ${JSON.stringify(value)}`);
  for (const effect of effects.slice(0, 200))
    if (!changesOf(effect, "changes").some(({ key }) => key === "condition"))
      draft.warn("notCarried", text("SAGA.Import.Field.effect"), wordsAt(effect, "name", "label"));
  if (img && !img.startsWith("icons/svg/"))
    draft.warn("notCarried", text("SAGA.Import.Field.picture"), img);
  const misc = numberAt(system, "defense.damageThreshold.misc");
  const stats = derive({ ...draft.creature, step: 0 }, draft.items, draft.lookup.library.settings);
  if (misc) draft.creature.overrides.threshold = stats.threshold.total + Math.round(misc);
  for (const defense of DEFENSES.values) {
    const expected = numberAt(system, `defense.${defense}.expected`);
    if (expected && expected !== stats[defense].total)
      draft.warn("differs", labelName(defense), String(expected), { ours: stats[defense].total });
  }
}
