import { ownedOf } from "../data/actor-model.ts";
import { ItemModel } from "../data/item-model.ts";
import { rulesOf } from "../data/loading.ts";
import { refOf } from "../data/refs.ts";
import type { Call } from "../rules/core/party/rules.ts";
import { UserError } from "../rules/core/text.ts";
import { modelOf, playsBy } from "./actors.ts";
import type { Card } from "./cards.ts";
import { perform } from "./perform.ts";

/** The action that an item is, if it is one that happens to people, such as a hazard. */
export function befallingOf(item: Item.Implementation): Pick<Call, "action" | "choices"> | null {
  if (!(item.system instanceof ItemModel)) return null;
  const { ruleset } = item.system;
  const owned = ownedOf(item, ruleset);
  return (owned && rulesOf(ruleset).onDrop?.(owned)) ?? null;
}

export function befall(
  item: Item.Implementation,
  victims: Actor.Implementation[],
): Promise<Card | null> {
  const [first, call] = [victims[0], befallingOf(item)];
  if (!first || !call) throw new UserError("BB.Problem.noneSelected");
  return perform(first, call.action, {
    choices: call.choices ?? {},
    targets: victims.length > 1 ? victims : [],
  });
}

/**
 * Gear that is dragged from one actor to another moves: as a gift if the user owns whoever has it, and
 * otherwise as loot. Null for an item that is simply to be copied, such as one from a compendium.
 */
export function dropOn(
  actor: Actor.Implementation,
  item: Item.Implementation,
): (() => Promise<Card | null>) | null {
  const { ruleset } = modelOf(actor);
  if (!(item.system instanceof ItemModel) || item.system.ruleset !== ruleset) return null;
  if (befallingOf(item)) return () => befall(item, [actor]);

  const [holder, using] = [item.actor, item.id ?? ""];
  if (!playsBy(ruleset, holder) || holder.pack || refOf(holder) === refOf(actor)) return null;
  const owned = modelOf(holder).gear.find(({ id }) => id === using);
  if (!owned || !rulesOf(ruleset).party.stowed(owned)) return null;
  return () =>
    holder.isOwner
      ? perform(holder, "give", { using, targets: [actor] })
      : perform(actor, "loot", { using, targets: [holder] });
}
