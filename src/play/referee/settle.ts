import { needsReferee, type Act, type CardData } from "../../data/card.ts";
import { receiptKey } from "../../data/receipts.ts";
import { showDice } from "../../host/dice-so-nice.ts";
import { openOffers } from "../../rules/core/progress.ts";
import { Problem } from "../../rules/core/text.ts";
import type { Card } from "../cards.ts";
import { withDice } from "../dice.ts";
import { receiptsAt } from "../stores.ts";
import type { Desk } from "./desk.ts";
import { enter } from "./ledger.ts";
import { rerun } from "./rerun.ts";
import { undoMarked } from "./undo.ts";

/** Brings the world into line with a card, and then the card into line with the world. */
export async function settle(card: Card, given: CardData, desk: Desk): Promise<void> {
  if (!given.acts.some(needsReferee)) return;
  const data = { ...given, acts: await undoMarked(given.acts, desk) };

  const rolled: Roll[] = [];
  const { acts, receipts } = await withDice(rerun(card.id ?? "", data), rolled, false);
  const offered = acts.filter(({ status }) => status === "waiting").flatMap(openOffers);
  desk.confirmReach([...receipts.map(({ actor }) => actor), ...offered.map(({ to }) => to)]);

  // Dice are stored before they are used, and an undoing before the correction that follows it.
  const corrected = given.acts.some(({ correction }) => correction);
  if (rolled.length > 0 || corrected) {
    // One that has failed stays failed, or its dice would be rolled until they let it pass.
    const withRolls = acts.map((act, at) =>
      act.status === "failed" ? act : { ...(data.acts[at] ?? act), rolls: act.rolls },
    );
    const stored = { ...data, acts: withRolls };
    await desk.save(card, stored);
    await showDice(rolled, card);
    return settle(card, stored, desk);
  }

  try {
    await enter(receipts, desk);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const stopped = acts.map((act, at) => (act === data.acts[at] ? act : failed(act, error)));
    return desk.save(card, { ...data, acts: stopped });
  }
  await desk.save(card, { ...data, acts });
}

/** It keeps the receipts of whatever did get written, so that Undo can take that back. */
function failed(act: Act, { reason }: Problem): Act {
  const receipts = act.receipts.filter((receipt) =>
    receiptsAt(receipt).some((held) => receiptKey(held) === receiptKey(receipt)),
  );
  return { ...act, status: "failed", problem: reason, receipts };
}
