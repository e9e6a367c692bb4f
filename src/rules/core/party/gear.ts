import { same } from "../changes.ts";
import { isStack, withQuantity } from "../inventory.ts";
import { total } from "../records.ts";
import type { ActorState, ItemState, RulesetTypes } from "../ruleset.ts";
import type { PartyRules } from "./rules.ts";

const HANDS = 2;

export function isEquipped({ system }: ItemState): boolean {
  return "equipped" in system && system.equipped === true;
}

/** The stack that more of the very same thing joins. */
export function stackFor<T extends RulesetTypes>(
  rules: PartyRules<T>,
  items: T["item"][],
  item: T["item"],
): T["item"] | undefined {
  const likeness = (each: T["item"]): unknown[] => {
    const { type, name, system, extras } = withQuantity(rules.stowed(each) ?? each, 1);
    return [type, name, system, extras?.flags, extras?.effects];
  };
  return isStack(item) ? items.find((own) => same(likeness(own), likeness(item))) : undefined;
}

/** Whether a new item would be in hand, and its owner has too few hands free for that. */
export function lacksHandsFor<T extends RulesetTypes>(
  rules: PartyRules<T>,
  { system, items }: Pick<ActorState<T>, "system" | "items">,
  item: T["item"],
): boolean {
  const hands = (each: T["item"]): number => (isEquipped(each) ? rules.handsFor(each, system) : 0);
  return hands(item) > 0 && total([...items, item].map(hands)) > HANDS;
}

/** One suit of armor is worn at a time, so these come off when this one goes on. */
export function suitsUnder<T extends RulesetTypes>(
  rules: PartyRules<T>,
  items: T["item"][],
  id: string,
): T["item"][] {
  const worn = items.filter((item) => rules.isSuit(item) && isEquipped(item));
  return worn.some((item) => item.id === id) ? worn.filter((item) => item.id !== id) : [];
}
