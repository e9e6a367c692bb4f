import * as v from "valibot";
import { everyActor } from "../data/refs.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { changeSchema } from "../rules/core/changes.ts";
import { handEdits } from "./by-hand.ts";
import { isUpToDate } from "./format-guard.ts";
import { tradeItems, updateDocument } from "./writes.ts";

/**
 * An actor and its items take several writes. What is due to the items is stored with the first, so
 * that a change which a reload cuts short can be finished.
 */
const itemWritesSchema = v.object({
  trades: v.array(changeSchema),
  /** The new values of each item, by dotted paths. */
  updates: v.array(v.object({ id: v.string(), values: v.record(v.string(), v.unknown()) })),
});
type ItemWrites = v.InferOutput<typeof itemWritesSchema>;

/** It is stored as JSON, since Foundry would expand the dotted paths. */
const unfinishedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ user: v.string(), ...itemWritesSchema.entries }),
);

function unfinishedOn(actor: Actor.Implementation): v.InferOutput<typeof unfinishedSchema> | null {
  const read = v.safeParse(unfinishedSchema, actor.getFlag(SYSTEM_ID, "unfinished"));
  return read.success ? read.output : null;
}

/** Updates an actor and its items, all or nothing. */
export async function updateWithItems(
  actor: Actor.Implementation,
  values: Record<string, unknown>,
  items: ItemWrites,
): Promise<void> {
  if (items.trades.length + items.updates.length === 0) return updateDocument(actor, values);
  const unfinished = JSON.stringify({ user: game.user.id, ...items });
  await updateDocument(actor, { ...values, [`flags.${SYSTEM_ID}.unfinished`]: unfinished });
  await finishWrites(actor);
}

export async function finishWrites(actor: Actor.Implementation): Promise<void> {
  const due = unfinishedOn(actor);
  if (!due) return;
  await tradeItems(actor, due.trades);
  for (const { id, values } of due.updates) {
    const item = actor.items.get(id);
    if (item) await updateDocument(item, values);
  }
  await actor.setFlag(SYSTEM_ID, "unfinished", "");
}

/** A user finishes their own writes on coming back. If they have left, the GM does. */
export function watchForUnfinishedWrites(): void {
  const finishFor = (isDue: (user: string) => boolean): void => {
    for (const actor of isUpToDate() ? everyActor() : []) {
      const user = unfinishedOn(actor)?.user;
      if (user && actor.isOwner && isDue(user)) void handEdits.run(() => finishWrites(actor));
    }
  };
  const fallsToThisGM = (user: string): boolean =>
    game.user === game.users.activeGM && !game.users.get(user)?.active;
  finishFor((user) => user === game.user.id || fallsToThisGM(user));
  Hooks.on("userConnected", () => finishFor(fallsToThisGM));
}
