import * as v from "valibot";
import { ActorModel } from "../../data/actor-model.ts";
import type { Act } from "../../data/card.ts";
import { receiptKey, type Receipt } from "../../data/receipts.ts";
import { applyChanges, reversed } from "../../rules/core/changes.ts";
import { Problem } from "../../rules/core/text.ts";
import { freshAct, readCard } from "../cards.ts";
import { existingActorAt, nameOf } from "../snapshot.ts";
import { byDocument, modelAt, receiptsAt } from "../writes.ts";
import type { Desk } from "./desk.ts";
import { enter } from "./ledger.ts";

function standing(acts: Act[]): Receipt[] {
  return acts.flatMap(({ receipts }) => receipts).filter(({ undone }) => !undone);
}

/** Refuses an undo that would leave anyone in a state that the rules cannot reach. */
export function confirmUndoable(acts: Act[]): void {
  const documents = byDocument(standing(acts));
  if (documents.length > 0 && !documents.some(([place]) => modelAt(place))) {
    throw new Problem("BB.Problem.actorGone");
  }
  for (const receipts of documents) {
    const model = modelAt(receipts[0]);
    if (!model) continue;
    const changes = reversed(receipts.flatMap(({ changes }) => changes));
    const after = v.safeParse(model.layout, applyChanges(model.stored, changes));
    const reachable = (source: object): boolean =>
      !(model instanceof ActorModel) || model.ruleset.isReachable(source);
    const spoils = !after.success || (reachable(model.stored) && !reachable(after.output));
    if (spoils) throw blockedBy(receipts);
  }
}

function blockedBy(receipts: [Receipt, ...Receipt[]]): Problem {
  const name = nameOf(existingActorAt(receipts[0].actor));
  const own = new Set(receipts.map(receiptKey));
  const fields = new Set(receipts.flatMap(({ changes }) => changes.map(({ path }) => path[0])));
  const held = receiptsAt(receipts[0]);
  const later = held
    .slice(held.findLastIndex((each) => own.has(receiptKey(each))) + 1)
    .findLast(({ undone, changes }) => !undone && changes.some(({ path }) => fields.has(path[0])));
  const card = later && game.messages.get(later.card);
  const heading = card && readCard(card)?.acts[later.act]?.heading;
  if (!heading) return new Problem("BB.Problem.changedSince", { name });
  return new Problem("BB.Problem.laterCard", { name, by: heading.name, title: heading.title });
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
