import { awaitsChoice, choiceOf } from "../../rules/saga/model/choice.ts";
import { isPicked, type ItemOf, keyOf, type SagaItem } from "../../rules/saga/model/items.ts";
import { Draft } from "./draft.ts";
import { Lookup } from "./lookup.ts";
import { GROUP_NAMES, groupNamed, skillName, skillNamed } from "./names.ts";

export const FEATURE_TYPES = ["feat", "talent", "technique", "secret", "power"] as const;
export type FeatureType = (typeof FEATURE_TYPES)[number];

/** The entry for a feat or the like. It may be one entry for each choice, or one that asks. */
export function findFeature(
  lookup: Lookup,
  types: readonly FeatureType[],
  name: string,
  choice = "",
): ItemOf<FeatureType> | undefined {
  return lookup.find(`${name} ${choice}`, ...types) ?? lookup.find(name, ...types);
}

/** `choice` is what it was taken for, such as "pistols". */
export function addFeature(draft: Draft, type: FeatureType, name: string, choice = ""): SagaItem {
  // Sources often list a talent among the feats, or the reverse.
  const types = type === "feat" || type === "talent" ? ([type, "feat", "talent"] as const) : [type];
  const entry = findFeature(draft.lookup, types, name, choice);
  if (!entry) return draft.addPlain(type, choice ? `${name} (${choice})` : name);
  const item = draft.add(entry);
  if (!isPicked(item) || !awaitsChoice(item) || !choice) return item;

  const { system } = item;
  const [skill, group] = [skillNamed(choice), groupNamed(choice)];
  const subject =
    system.asks === "power"
      ? draft.lookup.find(choice, "power")
      : draft.lookup.find(choice, "weapon");
  if (system.asks === "skill" && skill) system.skill = skill;
  else if (system.asks === "weaponGroup" && group) system.weaponGroup = group;
  else if (system.asks !== "skill" && subject)
    system.subject = { key: keyOf(subject), name: subject.name };
  else {
    item.name = `${item.name} (${choice})`;
    draft.plain.push(item.name);
  }
  return item;
}

/** A feat's name as a stat block has it. */
export function featureName(item: SagaItem): string {
  if (!isPicked(item) || item.system.asks === "nothing" || !choiceOf(item.system)) return item.name;
  const { subject, skill, weaponGroup } = item.system;
  const choice = subject.key
    ? subject.name
    : skill !== "none"
      ? skillName(skill)
      : weaponGroup === "any"
        ? ""
        : GROUP_NAMES[weaponGroup];
  return `${item.name} (${choice})`;
}
