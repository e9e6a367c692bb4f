import { clamp } from "es-toolkit";
import { isRecord, recordOf, total } from "../../../rules/core/records.ts";
import { text } from "../../../rules/core/text.ts";
import { hasAbility } from "../../../rules/saga/model/derive/basis.ts";
import { amountOf } from "../../../rules/saga/model/derive/effects.ts";
import { type Size, SIZES } from "../../../rules/saga/model/sizes.ts";
import type { Skill } from "../../../rules/saga/model/skills.ts";
import { ABILITIES, type Ability, MOVEMENTS } from "../../../rules/saga/model/terms.ts";
import { LAST_STEP } from "../../../rules/saga/model/track.ts";
import { Draft } from "../draft.ts";
import { fitScores } from "../fit.ts";
import { mentioned, skillNamed } from "../names.ts";
import { withoutBrackets } from "../statblock/brackets.ts";
import { labelName } from "../statblock/labels.ts";
import {
  at,
  changesOf,
  listAt,
  numberAt,
  numberIn,
  numberOfKey,
  type TheirActor,
  type TheirItem,
  valuesOfKey,
  wordsAt,
} from "./export.ts";

export const ABILITY_KEYS: Record<Ability, string> = {
  str: "strengthBonus",
  dex: "dexterityBonus",
  con: "constitutionBonus",
  int: "intelligenceBonus",
  wis: "wisdomBonus",
  cha: "charismaBonus",
};
const CONDITION_STEPS = ["0", "-1", "-2", "-5", "-10", "OUT"];
/** What their hit points are until somebody changes them. */
const UNTOUCHED = 10;

const sumOfKey = (items: TheirItem[], key: string): number =>
  total(valuesOfKey(items, key).map((value) => numberIn(value) ?? 0));

export function sizeOf({ system }: TheirActor, active: TheirItem[]): Size | undefined {
  const names = [
    wordsAt(system, "sizeOverride"),
    ...active.filter(({ type }) => type === "trait").map(({ name }) => withoutBrackets(name)),
    ...valuesOfKey(active, "size"),
    wordsAt(system, "size"),
  ];
  return names.flatMap((name) => SIZES.values.filter((size) => size === name.toLowerCase()))[0];
}

export function readSpeeds(draft: Draft, active: TheirItem[]): void {
  const printed = valuesOfKey(active, "speed").flatMap((value) => {
    const squares = /\d{1,3}/.exec(value)?.[0];
    return squares
      ? { movement: mentioned(MOVEMENTS, value) ?? "land", squares: Number(squares) }
      : [];
  });
  if (printed.length > 0)
    draft.creature.speeds = recordOf(MOVEMENTS.values, (movement) =>
      Math.max(
        0,
        ...printed.filter((each) => each.movement === movement).map(({ squares }) => squares),
      ),
    );
}

/** The scores as the other system shows them. */
export function readScores(draft: Draft, { system }: TheirActor, active: TheirItem[]): void {
  const isNewest = isRecord(at(system, "abilities"));
  const scoreAt = (ability: Ability, part: string): number | undefined =>
    numberAt(system, `abilities.${ability}.${part}`, `attributes.${ability}.${part}`);
  const isUsed = (part: string): boolean =>
    ABILITIES.values.some((ability) => (scoreAt(ability, part) ?? 10) !== 10);
  const said = wordsAt(
    system,
    "settings.attributeGeneration.value",
    "settings.attributeGeneration",
    "attributeGenerationType",
  ).toLowerCase();
  const onlyTyped = isUsed("manual") && !isUsed("base");
  const isOpen = said === "" || said === "default";
  const isFinal = said === "manual" || (isOpen && onlyTyped);
  const part = (isNewest || isOpen ? onlyTyped : said.endsWith("manual")) ? "manual" : "base";
  if (isOpen && (onlyTyped || isNewest))
    draft.warn(isFinal ? "takenAsFinal" : "takenAsBase", ABILITIES_FIELD, "");

  const increases = listAt(system, "levelAttributeBonus");
  fitScores(
    draft,
    recordOf(ABILITIES.values, (ability) => {
      const custom = scoreAt(ability, "customBonus");
      if (custom)
        draft.warn("notCarried", text(`${ABILITIES.labels}.${ability}`), `customBonus ${custom}`);
      const start = scoreAt(ability, part) ?? (hasAbility(draft.creature, ability) ? 10 : null);
      const gained =
        sumOfKey(active, ABILITY_KEYS[ability]) +
        total(increases.map((each) => numberAt(each, ability) ?? 0));
      return start && Math.round(start + (isFinal ? 0 : gained));
    }),
  );
  const untrained = !listAt(system, "skills").some((skill) => at(skill, "trained") === true);
  if (
    !isUsed("base") &&
    !isUsed("manual") &&
    untrained &&
    draft.items.some(({ type }) => type === "class")
  )
    draft.warn("looksReset", ABILITIES_FIELD, "");
}

const ABILITIES_FIELD = text("SAGA.Import.Field.abilities");

export function readSkills(draft: Draft, { system }: TheirActor): void {
  const skills = at(system, "skills");
  const extras: [Skill, number][] = [];
  for (const [name, stored] of Object.entries(isRecord(skills) ? skills : {})) {
    const [skill, trained, extra] = [
      skillNamed(name),
      wordsAt(stored, "trained") === "true",
      numberAt(stored, "manualBonus"),
    ];
    if (skill) draft.creature.skills[skill].trained = trained;
    else if (trained || extra) draft.warn("notCarried", labelName("skills"), name);
    if (skill && extra) extras.push([skill, Math.round(extra)]);
  }
  const { skills: ours } = draft.derive();
  for (const [skill, extra] of extras)
    draft.creature.skills[skill].override = ours[skill].total + extra;
}

/** The character levels at which a class was taken. An old export has one item for each. */
export function levelsTaken(item: TheirItem): number {
  return listAt(item.system, "levelsTaken").length || 1;
}

function rolledHitPoints(actor: TheirActor): number {
  const classes = actor.items.filter(({ type }) => type === "class");
  const first =
    classes.find(
      (each) =>
        listAt(each.system, "levelsTaken").includes(1) ||
        valuesOfKey([each], "isFirstLevel").includes("true"),
    ) ?? classes[0];
  return total(
    classes.flatMap((each) => {
      const atLevel = (level: number): TheirItem["changes"] => {
        const effect = each.effects.find((one) => numberAt(one, "flags.swse.level") === level);
        return effect ? changesOf(effect, "changes") : level === 1 ? each.changes : [];
      };
      return Array.from({ length: Math.min(99, levelsTaken(each)) }, (_, index) => {
        const fixed =
          each === first && index === 0 ? numberOfKey([each], "firstLevelHitPoints") : undefined;
        return fixed ?? numberOfKey([{ changes: atLevel(index + 1) }], "rolledHp") ?? 1;
      });
    }),
  );
}

/** Their stored maximum is stale, so it is worked out again. */
export function readHealth(draft: Draft, actor: TheirActor, active: TheirItem[]): void {
  const { creature } = draft;
  const { system } = actor;
  const stats = draft.derive();
  // Toughness is a formula there, and an effect of our own entry here.
  const extra =
    sumOfKey(
      active.filter(({ type }) => type !== "feat"),
      "hitPointEq",
    ) + amountOf(stats, "hitPoints");
  const worked = rolledHitPoints(actor) + stats.abilities.con * stats.level.total + extra;
  const max = Math.max(
    1,
    Math.round(numberAt(system, "overrides.health", "health.override") || worked),
  );
  const stored = numberAt(system, "health.value") ?? max;
  const untouched =
    stored === UNTOUCHED && (numberAt(system, "health.max") ?? UNTOUCHED) === UNTOUCHED;
  creature.hp = { max, value: untouched ? max : clamp(Math.round(stored), 0, max) };

  const rating = Math.max(
    0,
    ...valuesOfKey(active, "shieldRating").map((value) => numberIn(value) ?? 0),
  );
  creature.shield = {
    max: rating,
    value: clamp(numberAt(system, "shields.value") || rating, 0, rating),
  };
  const effects = actor.effects
    .filter((effect) => at(effect, "disabled") !== true)
    .map((effect) => ({ changes: changesOf(effect, "changes") }));
  const condition = valuesOfKey(effects, "condition").at(-1) ?? wordsAt(system, "health.condition");
  creature.step =
    creature.hp.value === 0
      ? LAST_STEP
      : Math.max(0, CONDITION_STEPS.indexOf(condition.toUpperCase()));
}
