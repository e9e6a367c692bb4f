import { clamp } from "es-toolkit";
import { AMOUNT_LIMITS } from "../../../rules/core/party/rules.ts";
import { text } from "../../../rules/core/text.ts";
import { awaitsChoice } from "../../../rules/saga/model/choice.ts";
import {
  isPicked,
  itemsOfType,
  keyOf,
  type SagaItem,
  type Weapon,
} from "../../../rules/saga/model/items.ts";
import { Draft } from "../draft.ts";
import { addFeature, FEATURE_TYPES, type FeatureType, findFeature } from "../features.ts";
import { capitalised, nameKey } from "../names.ts";
import type { PrintedAttack } from "./attack-lines.ts";
import { entriesOf, inBrackets, splitOutside, withoutBrackets } from "./brackets.ts";
import { type LabelId, labelName } from "./labels.ts";
import { AMOUNT, picksFor } from "./picks.ts";
import { listed, type Printed } from "./printed.ts";

const MOST_COPIES = 20;

/** Money, loose or on a chip. Goods that are worth so many credits are not. */
const CREDITS =
  /^(?:cred(?:it)? ?(?:chip|stick)s? (?:with |\())?(\d{1,3}(?:[,. ]\d{3}){1,3}|\d{1,12}) (?:(?:republic|imperial) )?(?:credits?|cr)\b(?!'? worth| chip| (?:of|in) (?!cash))|^credits:? \(?(\d[\d,]{0,10})/i;

const LISTS = {
  feats: "feat",
  talents: "talent",
  powers: "power",
  techniques: "technique",
  secrets: "secret",
} as const;

const AMOUNT_FIRST = new RegExp(`^(?:${AMOUNT})\\b`, "i");
const AMOUNT_LAST = new RegExp(`(?: |(?=\\+))(${AMOUNT}|\\d{1,2})$`, "i");
/** Lone capitals, which are a footnote's mark or a speck in a scan. A numeral is part of the name. */
const MARKS = / (?!I)[A-Z]{1,2}(?= |$)|[BHS]$/g;
/** Signs that no name has, but for a scanning error. */
const DAMAGED = /(?!(?<=\p{L})!$)[^\p{L}\d\s'".,:+/&†-]/u;

/** A name, with how many there are and whatever else is in its brackets. */
function readEntry(entry: string): { name: string; count: number; details: string[] } {
  const inner = inBrackets(entry).flatMap(entriesOf);
  const [, before, name = "", behind] =
    /^(?:(\d{1,4}) )?(.*?)(?: x ?(\d{1,3}))?$/i.exec(withoutBrackets(entry)) ?? [];
  const isCount = (detail: string): boolean =>
    /^(?:x? ?\d{1,4}|\d{1,4} ?(?:x|times))$/i.test(detail);
  const count = Number(before ?? behind ?? inner.find(isCount)?.replace(/\D/g, "") ?? 1);
  return { name: name || entry, count, details: inner.filter((detail) => !isCount(detail)) };
}

/** An entry of feats or talents, whose amount, as in "Sneak Attack +2d6", says how often it was taken. */
function readFeature(draft: Draft, entry: string, field: LabelId): ReturnType<typeof readEntry> {
  const read = readEntry(entry);
  const find = (name: string): SagaItem | undefined =>
    findFeature(draft.lookup, FEATURE_TYPES, name, read.details[0]);
  const named = [read.name, read.name.replace(AMOUNT_LAST, ""), read.name.replace(MARKS, "")];
  const name = named.find(find);
  const found = name === undefined ? undefined : find(name);
  if (name === undefined || !found) return read;

  const last = name === read.name ? undefined : AMOUNT_LAST.exec(read.name)?.[1];
  const amount = last ?? read.details.find((detail) => AMOUNT_FIRST.test(detail));
  const picks = amount === undefined ? 1 : picksFor(found, amount);
  if (picks === undefined) draft.warn("partly", labelName(field), entry);
  const details = read.details.filter((detail) => detail !== amount);
  return { name, count: Math.max(read.count, picks ?? 1), details };
}

/** Feats, talents and powers: those of the lists, and then any that are only mentioned elsewhere. */
export function addFeatures(draft: Draft, printed: Printed): void {
  const have = new Map<string, number>();
  const add = (type: FeatureType, { name, count, details }: ReturnType<typeof readEntry>): void => {
    have.set(nameKey(name), (have.get(nameKey(name)) ?? 0) + count);
    const asks = findFeature(draft.lookup, FEATURE_TYPES, name, details[0]);
    const choices =
      asks &&
      details.length > 0 &&
      (!isPicked(asks) || awaitsChoice(asks) || !draft.lookup.find(name, type))
        ? details
        : [details.join(", ")];
    for (const choice of type === "power" ? [""] : choices.slice(0, MOST_COPIES))
      for (let copy = 0; copy < clamp(count, 1, MOST_COPIES); copy++)
        addFeature(draft, type, name, choice);
  };
  for (const id of ["feats", "talents", "powers", "techniques", "secrets"] as const)
    for (const entry of listed(printed, id)) {
      if (DAMAGED.test(withoutBrackets(entry))) draft.warn("unreadable", labelName(id), entry);
      add(LISTS[id], readFeature(draft, entry, id));
    }

  const remarks = printed.lines.flat().flatMap(featsIn);
  const senses = listed(printed, "senses").filter(
    (entry) => !/^perception|\d|darkvision|low-? ?light/i.test(withoutBrackets(entry)),
  );
  const mentions = [...printed.asides, ...senses, ...listed(printed, "options"), ...remarks];
  const others = new Set(
    printed.fields
      .filter(({ id }) => id === "qualities")
      .flatMap((field) => {
        const entries = listed({ ...printed, fields: [field] }, "qualities").join(", ");
        return entries && /^(?:immune|weak)/i.test(field.label)
          ? `${field.label}${entries}`
          : entries || [];
      }),
  );
  for (const entry of mentions) {
    const read = readFeature(draft, entry, "options");
    const { name, count, details } = read;
    const had = have.get(nameKey(name)) ?? 0;
    const found = findFeature(draft.lookup, ["feat", "talent"], name, details[0]);
    // The attack options can give a talent's amount where the list of talents has only its name.
    const most = found && isPicked(found) ? Math.min(count, found.system.mostPicks) : 1;
    if (had >= most || /^(?:autofire|armor|\+)/i.test(name)) continue;
    if (found && printed.sort !== "object") add("feat", { ...read, count: most - had });
    else others.add(entry);
  }
  if (others.size === 0) return;
  const qualities = draft.addPlain("feat", draft.lookup.say(text("SAGA.Import.qualities")));
  qualities.system.key = QUALITIES;
  qualities.system.reminder = [...others].join(", ");
  draft.plain.pop();
}

/** The key of the one item that holds whatever a block says beside its feats. */
export const QUALITIES = "special-qualities";

/** The names after "with" on an attack's line. */
export function featsIn({ remark }: PrintedAttack): string[] {
  const names = /^with (.*)/i.exec(remark)?.[1] ?? "";
  return names
    .split(/,| and /i)
    .map((name) => name.trim())
    .filter(Boolean)
    .slice(0, MOST_COPIES);
}

/** Gear and droid systems. The weapons of the attack lines are there already. Gives how many there are of each weapon. */
export function addGear(draft: Draft, printed: Printed): Map<Weapon, number> {
  const counts = new Map<Weapon, number>();
  const wielded = itemsOfType(draft.items, "weapon");
  for (const entry of [...listed(printed, "systems"), ...listed(printed, "possessions")]) {
    const [first = "", ...rest] = splitOutside(entry, / with /gi).map(({ part }) => part);
    const holds =
      rest.length > 0 && rest.every((part) => draft.lookup.find(readEntry(part).name, "equipment"));
    for (const part of holds ? [first, ...rest] : [entry]) addThing(draft, part, wielded, counts);
  }
  return counts;
}

function addThing(
  draft: Draft,
  entry: string,
  wielded: Weapon[],
  counts: Map<Weapon, number>,
): void {
  const { lookup, creature } = draft;
  const credits = Number(CREDITS.exec(entry)?.slice(1).join("").replace(/\D/g, "") ?? 0);
  creature.credits = Math.min(creature.credits + credits, AMOUNT_LIMITS[1]);
  if (credits > 0 && !/chip|stick/i.test(entry)) return;
  if (credits === 0 && /\d credits$/i.test(withoutBrackets(entry)))
    draft.warn("unreadable", labelName("possessions"), entry);

  const { name, count, details } = readEntry(entry);
  const like = details.flatMap((detail) => /^as (.*?)(?: with |\(|$)/i.exec(detail)?.[1] ?? []);
  const found = [`${name} ${details[0] ?? ""}`, name, ...like]
    .map((each) => lookup.find(each, "armor", "equipment"))
    .find(Boolean);
  const reflex = /\+(\d{1,2}) (?:armor|ref)/i.exec(entry)?.[1];
  if (found?.type === "armor" || reflex) {
    const isFirst = !draft.items.some(({ type }) => type === "armor");
    const armor = found?.type === "armor" ? draft.add(found) : draft.addPlain("armor", name);
    const fortitude = /\+(\d{1,2}) (?:equipment|fort)/i.exec(entry)?.[1];
    if (like.length > 0) armor.name = capitalised(name);
    armor.system.reflex = Number(reflex ?? armor.system.reflex);
    armor.system.fortitude = Number(fortitude ?? armor.system.fortitude);
    armor.system.equipped = isFirst && !/carried/i.test(entry);
    // Its weight is not known, so nor is whether its wearer's feats cover it.
    if (!found) creature.proficiencies = ["lightArmor"];
    return;
  }

  const template = found ? undefined : lookup.find(name, "weapon");
  const held = wielded.find(
    (each) => nameKey(each.name) === nameKey(name) || (template && keyOf(each) === keyOf(template)),
  );
  const weapon = held ?? (template && draft.add(template));
  if (weapon) {
    const { system } = weapon;
    system.equipped = !!held;
    const isAmmunition = system.ammunition === "itself";
    if (isAmmunition && count > system.shots.max) system.shots = { value: count, max: count };
    if (!isAmmunition) counts.set(weapon, Math.min(count, MOST_COPIES));
    return;
  }
  const thing = found
    ? draft.add(found)
    : draft.addPlain("equipment", entry.replace(/^\d{1,4} | ?\(\d{1,4}\)$/, "") || entry);
  thing.system.quantity = found || details.length === 0 ? count : 1;
}
