import { escapeUTF8 } from "entities/escape";
import { isRecord } from "../../../rules/core/records.ts";
import { text } from "../../../rules/core/text.ts";
import { derive } from "../../../rules/saga/model/derive/index.ts";
import { DEFENSES } from "../../../rules/saga/model/terms.ts";
import { Draft } from "../draft.ts";
import { labelName } from "../statblock/labels.ts";
import { changesOf, numberAt, type TheirActor, wordsAt } from "./export.ts";

// What has no field of its own here: some of it is kept as notes, and the rest is reported.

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

export function notesOf({ lookup }: Draft, { system }: TheirActor): string {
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
export function reportRest(draft: Draft, { system, effects, img }: TheirActor): void {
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
