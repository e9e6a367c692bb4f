import { receiptKey, type Receipt } from "../../data/receipts.ts";
import { reversed, type Change } from "../../rules/core/changes.ts";
import { Problem } from "../../rules/core/text.ts";
import { readCard } from "../cards.ts";
import { writeChanges } from "../hooks.ts";
import { byDocument, receiptsAt, storeAt } from "../stores.ts";
import type { Desk } from "./desk.ts";

/** How many receipts a document keeps between encounters. */
const KEPT = 20;

/**
 * Makes the changes that these receipts describe or, for those marked undone, takes them back.
 * A document that already holds a receipt in that state is left alone: this is what makes it safe
 * to start a card over after a reload.
 */
export async function enter(receipts: Receipt[], desk: Desk): Promise<void> {
  desk.confirmReach(receipts.map(({ actor }) => actor));
  desk.confirmAuthority();
  // What was done last is the result that everyone is waiting to see.
  await Promise.all(
    byDocument(receipts)
      .reverse()
      .map((all) => enterOn(all)),
  );
}

async function enterOn(receipts: [Receipt, ...Receipt[]]): Promise<void> {
  const [place] = receipts;
  const due = outstanding(receipts);
  const store = storeAt(place);
  const changesOf = (all: Receipt[]): Change[] =>
    all.flatMap(({ changes, undone }) => (undone ? reversed(changes) : changes));
  if (!store) return;
  if (due.length === 0) return store.finish?.(changesOf(receipts));

  const replaced = new Set(due.map(receiptKey));
  const others = receiptsAt(place).filter((held) => !replaced.has(receiptKey(held)));
  await writeChanges(store, changesOf(due), [...withoutStale(others), ...due]);
  // Foundry resolves an update that it has refused, so look.
  if (outstanding(receipts).length > 0) throw new Problem("BB.Problem.notWritten");
}

function outstanding(receipts: [Receipt, ...Receipt[]]): Receipt[] {
  const held = new Map(receiptsAt(receipts[0]).map((each) => [receiptKey(each), each.undone]));
  return receipts.filter((receipt) => {
    const undone = held.get(receiptKey(receipt));
    return receipt.undone ? undone !== true : undone === undefined;
  });
}

function withoutStale(receipts: Receipt[]): Receipt[] {
  if (game.combats.some((combat) => combat.started)) return receipts;
  return receipts.filter((each, index) => index >= receipts.length - KEPT || !isCopied(each));
}

function isCopied({ card: id, act }: Receipt): boolean {
  const card = game.messages.get(id);
  const status = card && readCard(card)?.acts[act]?.status;
  return !status || status === "applied" || status === "undone";
}
