import { ActorModel } from "../data/actor-model.ts";
import type { CommitMark } from "../data/commits.ts";
import { ItemModel } from "../data/item-model.ts";
import { actorAt, nameOf } from "../data/refs.ts";
import { localize } from "../host/localize.ts";
import { SYSTEM_ID } from "../host/system.ts";
import type { Change } from "../rules/core/changes.ts";
import type { Edit } from "../rules/core/draft.ts";
import { modelOf, tokenOn } from "./actors.ts";
import { followBoarding } from "./disembarking.ts";
import { combatAt, writeClock } from "./encounter.ts";
import { followJourney } from "./journeys.ts";
import { type StoredModel, tradeItems, write } from "./writes.ts";

export type Place = Pick<Edit, "actor" | "item"> & {
  scene?: string | null;
  /** The edit is part of an Undo. */ undoes?: boolean;
};

/** A document that the rules change: an actor, an item or a combat. */
export interface Store {
  name: string;
  document: Actor.Implementation | Item.Implementation | Combat.Implementation;
  /** Whatever holds its marks. */
  ledger: unknown;
  /** Writes the changes, and the marks in the same write. */
  write(changes: Change[], marks: CommitMark[]): Promise<void>;
  /** Does again what follows that write, in case its writer got no further. */
  finish?(changes: Change[]): Promise<void>;
  /** Does what has to wait until every document of the commit is written. Twice does no harm. */
  afterAll?(changes: Change[]): Promise<void>;
}

/** What an edit is about, unless that has been deleted. */
export function storeAt({ actor: ref, item, scene = null, undoes = false }: Place): Store | null {
  const combat = combatAt(ref);
  if (combat) return clockStore(combat);
  const actor = actorAt(ref);
  if (!actor) return null;
  const model = item === null ? modelOf(actor) : actor.items.get(item)?.system;
  return model instanceof ActorModel || model instanceof ItemModel
    ? modelStore(model, nameOf(actor), (changes) =>
        followJourney(tokenOn(scene, ref), changes, undoes),
      )
    : null;
}

function clockStore(combat: Combat.Implementation): Store {
  return {
    name: localize("BB.Tracker.name"),
    document: combat,
    ledger: { receipts: combat.getFlag(SYSTEM_ID, "receipts") },
    write: (changes, marks) => writeClock(combat, changes, marks),
  };
}

function modelStore(
  model: StoredModel,
  name: string,
  move: (changes: Change[]) => Promise<void>,
): Store {
  const actor = model instanceof ActorModel ? model.parent : null;
  return {
    name,
    document: model.parent,
    ledger: model._source,
    async write(changes, marks) {
      await move(changes);
      await write(actor ? modelOf(actor) : model, changes, marks);
      // The commit holds each item whole, so one that is about to be deleted is on record.
      if (actor) await tradeItems(actor, changes);
    },
    finish: (changes) => (actor ? tradeItems(actor, changes) : Promise.resolve()),
    afterAll: (changes) => (actor ? followBoarding(actor, changes) : Promise.resolve()),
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
