import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { ItemModel } from "../data/item-model.ts";
import { readReceipts, type Receipt } from "../data/receipts.ts";
import { actorAt, nameOf } from "../data/refs.ts";
import { say } from "../host/say.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { applyChanges, valueAt, withValue, type Change } from "../rules/core/changes.ts";
import { clockRecord } from "../rules/core/clock.ts";
import type { Edit } from "../rules/core/draft.ts";
import { canPartWith } from "../rules/core/inventory.ts";
import { modelOf, tokenOn } from "./actors.ts";
import { clockOf, combatAt, writeClock } from "./clock.ts";
import { followJourney, standsAtStart } from "./journeys.ts";
import { tradeItems, write, type StoredModel } from "./writes.ts";

export type Place = Pick<Edit, "actor" | "item"> & { scene?: string | null };

/** A document that the rules change: an actor, an item or a combat. */
export interface Store {
  name: string;
  document: Actor.Implementation | Item.Implementation | Combat.Implementation;
  /** Whatever holds its receipts. */
  ledger: unknown;
  /** Whether these changes would leave it in a state that the rules can reach. */
  allows(changes: Change[]): boolean;
  /** Writes the changes as absolute values, and the receipts in the same write. */
  write(changes: Change[], receipts?: Receipt[]): Promise<void>;
  /** Does again what follows that write, in case its writer got no further. */
  finish?(changes: Change[]): Promise<void>;
}

/** What an edit or a receipt is about, unless that has been deleted. */
export function storeAt({ actor: ref, item, scene = null }: Place): Store | null {
  const combat = combatAt(ref);
  if (combat) return clockStore(combat);
  const actor = actorAt(ref);
  if (!actor) return null;
  const model = item === null ? modelOf(actor) : actor.items.get(item)?.system;
  return model instanceof ActorModel || model instanceof ItemModel
    ? modelStore(model, nameOf(actor), () => tokenOn(scene, ref))
    : null;
}

function clockStore(combat: Combat.Implementation): Store {
  return {
    name: say("BB.Tracker.name"),
    document: combat,
    ledger: { receipts: combat.getFlag(SYSTEM_ID, "receipts") },
    allows(changes) {
      let record: unknown = clockRecord(clockOf(combat));
      return changes.every(({ path, before, after }) => {
        const untouched = valueAt(record, path) === before;
        record = withValue(record, path, after);
        return untouched;
      });
    },
    write: (changes, receipts) => writeClock(combat, changes, receipts),
  };
}

function modelStore(
  model: StoredModel,
  name: string,
  token: () => TokenDocument.Implementation | undefined,
): Store {
  const reachable = (source: object): boolean =>
    !(model instanceof ActorModel) || model.ruleset.isReachable(source);
  const actor = model instanceof ActorModel ? model.parent : null;
  return {
    name,
    document: model.parent,
    ledger: model._source,
    allows(changes) {
      if (!standsAtStart(token(), changes)) return false;
      if (model instanceof ActorModel && !canPartWith(model.gear, changes)) return false;
      const after = v.safeParse(model.layout, applyChanges(model.stored, changes));
      return after.success && (reachable(after.output) || !reachable(model.stored));
    },
    async write(changes, receipts) {
      await followJourney(token(), changes);
      await write(actor ? modelOf(actor) : model, changes, receipts);
      // The receipt holds each item whole, so one that is about to be deleted is on record first.
      if (actor) await tradeItems(actor, changes);
    },
    finish: (changes) => (actor ? tradeItems(actor, changes) : Promise.resolve()),
  };
}

/** Gathers edits by document, so that each document is written once. */
export function byDocument<T extends Place>(edits: readonly T[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const edit of edits) {
    const key = `${edit.actor} ${edit.item}`;
    if (!groups.get(key)?.push(edit)) groups.set(key, [edit]);
  }
  return [...groups.values()];
}

/** A token's actor starts with the receipts of the actor it was made from; those are left out. */
export function receiptsAt(place: Place): Receipt[] {
  return readReceipts(storeAt(place)?.ledger).filter(
    ({ actor, item }) => actor === place.actor && item === place.item,
  );
}
