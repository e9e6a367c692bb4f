import type { Act } from "../../data/card.ts";
import { receiptKey, type Receipt } from "../../data/receipts.ts";
import { reversed } from "../../rules/core/changes.ts";
import { Problem, text } from "../../rules/core/text.ts";
import { freshAct, readCard } from "../cards.ts";
import { byDocument, receiptsAt, storeAt } from "../stores.ts";
import type { Desk } from "./desk.ts";
import { enter } from "./ledger.ts";

function standing(acts: Act[]): Receipt[] {
  return acts.flatMap(({ receipts }) => receipts).filter(({ undone }) => !undone);
}

/** Refuses an undo that would leave anyone in a state that the rules cannot reach. */
export function confirmUndoable(acts: Act[]): void {
  const documents = byDocument(standing(acts));
  if (documents.length > 0 && !documents.some(([place]) => storeAt(place))) {
    throw new Problem("BB.Problem.actorGone");
  }
  for (const receipts of documents) {
    const store = storeAt(receipts[0]);
    const changes = reversed(receipts.flatMap(({ changes }) => changes));
    if (store && !store.allows(changes)) throw blockedBy(store.name, receipts);
  }
}

function blockedBy(name: string, receipts: [Receipt, ...Receipt[]]): Problem {
  const own = new Set(receipts.map(receiptKey));
  const fields = new Set(receipts.flatMap(({ changes }) => changes.map(({ path }) => path[0])));
  const held = receiptsAt(receipts[0]);
  const later = held
    .slice(held.findLastIndex((each) => own.has(receiptKey(each))) + 1)
    .findLast(({ undone, changes }) => !undone && changes.some(({ path }) => fields.has(path[0])));
  const card = later && game.messages.get(later.card);
  const heading = card && readCard(card)?.acts[later.act]?.heading;
  if (!heading) return new Problem("BB.Problem.changedSince", { name });
  return new Problem("BB.Problem.laterCard", {
    name,
    by: heading.name || text("BB.Tracker.name"),
    title: heading.title,
  });
}

/** Takes back every action marked for undoing. One with a correction is ready to run again. */
export async function undoMarked(acts: Act[], desk: Desk): Promise<Act[]> {
  const undone = (receipt: Receipt): Receipt => ({ ...receipt, undone: true });
  const marked = acts.filter(({ status }) => status === "undoing");
  await enter(standing(marked).map(undone).reverse(), desk);

  return acts.map((act): Act => {
    if (!marked.includes(act)) return act;
    const { correction: intent, attempt, confirmed } = act;
    if (intent) return { ...freshAct({ ...act, intent, attempt: attempt + 1 }), confirmed };
    return { ...act, status: "undone", receipts: act.receipts.map(undone) };
  });
}
