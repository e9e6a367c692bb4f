import { type CommitMark, readMarks } from "../../data/commits.ts";
import { type Change, reversed } from "../../rules/core/changes.ts";
import type { SceneEdit } from "../../rules/core/history/rework.ts";
import { UserError } from "../../rules/core/text.ts";
import { announceChange, requireChangeAllowed } from "../hooks.ts";
import { byDocument, type Place, storeAt } from "../stores.ts";

/** How many commits a document remembers. Only one is ever under way, and a request is seldom repeated. */
const KEPT = 3;

interface Share {
  place: Place;
  changes: Change[];
}

/**
 * Makes these edits, all of them or none. A document that already bears the commit's mark is left
 * alone: this is what makes it safe to start a commit over after a reload.
 */
export async function enter(commit: string, edits: SceneEdit[], undoes = false): Promise<void> {
  const shares = byDocument(edits)
    .map((all): Share => ({
      place: { ...all[0], undoes },
      changes: all.flatMap(({ changes }) => changes),
    }))
    .filter(({ place }) => storeAt(place));
  const isMarked = ({ place }: Share): boolean =>
    marksAt(place).some((mark) => mark.commit === commit);
  const due = shares.filter((share) => !isMarked(share));
  for (const { place, changes } of due) requireChangeAllowed(storeAt(place), changes);

  // What was done last is the result that everyone is waiting to see.
  await Promise.all(
    shares.toReversed().map(async (share) => {
      const { place, changes } = share;
      if (!due.includes(share)) return storeAt(place)?.finish?.(changes);
      const marks = [...marksAt(place), { commit, actor: place.actor }].slice(-KEPT);
      await storeAt(place)?.write(changes, marks);
    }),
  );
  // Foundry resolves an update that it has refused, so look.
  if (shares.some((share) => storeAt(share.place) && !isMarked(share))) {
    await Promise.all(shares.filter(isMarked).map((share) => takeBack(commit, share)));
    throw new UserError("BB.Problem.notWritten");
  }
  for (const { place, changes } of shares) await storeAt(place)?.afterAll?.(changes);
  for (const { place, changes } of due) announceChange(storeAt(place), changes);
}

async function takeBack(commit: string, { place, changes }: Share): Promise<void> {
  const marks = marksAt(place).filter((mark) => mark.commit !== commit);
  await storeAt(place)?.write(reversed(changes), marks);
}

/** A token's actor starts with the marks of the actor it was made from; those are left out. */
function marksAt(place: Place): CommitMark[] {
  return readMarks(storeAt(place)?.ledger).filter(({ actor }) => actor === place.actor);
}
