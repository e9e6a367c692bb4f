import type { Act } from "../data/card.ts";
import { openOffers, type OpenOffer } from "../rules/core/progress.ts";
import { readCard, type Card } from "./cards.ts";

export interface WaitingOffer extends OpenOffer {
  card: Card;
  act: number;
  attempt: number;
}

const byCard = new Map<string, WaitingOffer[]>();
const listeners: (() => void)[] = [];

export function liveOffers(act: Act): OpenOffer[] {
  return act.status === "waiting" || act.status === "answered" ? openOffers(act) : [];
}

export function offersOn(card: Card): WaitingOffer[] {
  return (readCard(card)?.acts ?? []).flatMap((act, index) =>
    liveOffers(act).map((offer) => ({ ...offer, card, act: index, attempt: act.attempt })),
  );
}

/** Every offer that stands open, oldest first. */
export function waitingOffers(): WaitingOffer[] {
  return [...byCard.values()].flat();
}

export function onOffersChanged(listener: () => void): void {
  listeners.push(listener);
}

/** Keeps the list as cards change, so that nobody has to read the whole log again. */
export function watchOffers(): void {
  const note = (card: Card): void => {
    const id = card.id ?? "";
    const offers = game.messages.has(id) ? offersOn(card) : [];
    if (offers.length > 0) byCard.set(id, offers);
    else if (!byCard.delete(id)) return;
    for (const listener of listeners) listener();
  };
  game.messages.forEach(note);
  Hooks.on("updateChatMessage", note);
  Hooks.on("deleteChatMessage", note);
}
