import type { CardData } from "../data/card.ts";
import { liveOffers } from "../rules/core/history/act.ts";
import type { OpenOffer } from "../rules/core/progress.ts";
import { readCard, type Card } from "./cards.ts";
import { waitingCards } from "./log.ts";

export interface WaitingOffer extends OpenOffer {
  card: Card;
  act: number;
  attempt: number;
}

export function offersOn(card: Card, data: CardData | null = readCard(card)): WaitingOffer[] {
  return (data?.acts ?? []).flatMap((act, index) =>
    liveOffers(act).map((offer) => ({ ...offer, card, act: index, attempt: act.attempt })),
  );
}

/** Every offer that stands open, oldest first. */
export function waitingOffers(): WaitingOffer[] {
  return waitingCards().flatMap(({ card, data }) => offersOn(card, data));
}
