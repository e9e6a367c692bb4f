import type { Card } from "./cards.ts";
import { type AutoAnswer, decidersOf, optionFor } from "./offers.ts";
import { askReferee } from "./requests.ts";
import { offersOn, type WaitingOffer } from "./waiting.ts";

/** The card's open offers to actors that no player owns. */
export function npcOffersOn(card: Card): WaitingOffer[] {
  return offersOn(card).filter((offer) => decidersOf(offer).every(({ isGM }) => isGM));
}

/** Accepts or declines all of these, with one request for each card that they are on. */
export async function answerAll(offers: WaitingOffer[], habit: AutoAnswer): Promise<void> {
  const answer = (card: Card): Promise<boolean> => {
    const answers = offers
      .filter((offer) => offer.card === card)
      .map((offer) => ({
        act: offer.act,
        path: offer.path,
        option: optionFor(habit, offer) ?? "",
      }));
    return askReferee(card, { kind: "answerAll", answers });
  };
  await Promise.all([...new Set(offers.map(({ card }) => card))].map(answer));
}
