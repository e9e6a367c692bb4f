import { AMOUNT_LIMITS } from "../../../rules/core/party/rules.ts";
import { clamp } from "../../../rules/core/records.ts";
import { text } from "../../../rules/core/text.ts";
import { isPicked, itemsOfType, keyOf, type Weapon } from "../../../rules/saga/items.ts";
import { awaitsChoice } from "../../../rules/saga/workings/choice.ts";
import { Draft } from "../draft.ts";
import { addFeature, FEATURE_TYPES, type FeatureType, findFeature } from "../features.ts";
import { capitalised, nameKey } from "../names.ts";
import { type PrintedAttack, toNumber } from "./attack-lines.ts";
import { entriesOf, inBrackets, splitOutside, withoutBrackets } from "./brackets.ts";
import { listed, type Printed } from "./printed.ts";

const MOST_COPIES = 20;

const LISTS = {
  feats: "feat",
  talents: "talent",
  powers: "power",
  techniques: "technique",
  secrets: "secret",
} as const;

/** A name, with how many there are and whatever else is in its brackets. */
function readEntry(entry: string): { name: string; count: number; details: string[] } {
  const inner = inBrackets(entry).flatMap(entriesOf);
  const [, before, name = "", behind] =
    /^(?:(\d{1,4}) )?(.*?)(?: x ?(\d{1,3}))?$/i.exec(withoutBrackets(entry)) ?? [];
  const isCount = (detail: string): boolean => /^x? ?\d{1,4}$/i.test(detail);
  const count = Number(before ?? behind ?? inner.find(isCount)?.replace(/\D/g, "") ?? 1);
  return { name: name || entry, count, details: inner.filter((detail) => !isCount(detail)) };
}

/** Feats, talents and powers: those of the lists, and then any that are only mentioned elsewhere. */
export function addFeatures(draft: Draft, printed: Printed): void {
  const have = new Set<string>();
  const add = (type: FeatureType, entry: string): void => {
    const { name, count, details } = readEntry(entry);
    have.add(nameKey(name));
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
    for (const entry of listed(printed, id)) add(LISTS[id], entry);

  const remarks = printed.lines.flat().flatMap(featsIn);
  const mentions = [...printed.asides, ...listed(printed, "options"), ...remarks];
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
    const { name, details } = readEntry(entry);
    if (have.has(nameKey(name)) || /^(?:autofire|armor|\+)/i.test(name)) continue;
    const isKnown =
      printed.sort === "creature" &&
      findFeature(draft.lookup, ["feat", "talent"], name, details[0]);
    if (isKnown) add("feat", entry);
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
  const credits = /^(\d[\d,]{0,10}) credits/i.exec(entry)?.[1];
  if (credits) return void (creature.credits = Math.min(toNumber(credits), AMOUNT_LIMITS[1]));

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
