import { readCard } from "../../play/cards.ts";
import { owns } from "../../play/permissions.ts";
import { type WaitingOffer, waitingOffers } from "../../play/waiting.ts";
import { sectionOf } from "../../rules/core/paths.ts";
import { offerView, type OfferView } from "./sections.ts";
import { followTicks } from "./ticks.ts";

export function answerable(): WaitingOffer[] {
  return waitingOffers().filter(({ to }) => owns(game.user, to));
}

/** Whether it comes of something on its card that this user may not read. */
export function isHiddenPart({ card, act, path }: WaitingOffer): boolean {
  const log = game.user.isGM ? [] : (readCard(card)?.acts[act]?.log ?? []);
  const section = log
    .flatMap(({ branches = [] }) => branches)
    .find((each) => each.path === sectionOf(path));
  return !!section?.about?.hidden || log.some((entry) => entry.path === path && entry.hidden);
}

export interface WaitingView extends OfferView {
  ownDecision: boolean;
  brief: boolean;
  message: string | null;
  act: number;
}

/** An offer away from its card, for the partial `bb.waiting`. */
export function waitingView(offer: WaitingOffer): WaitingView {
  return {
    ...offerView(offer, !offer.card.isContentVisible || isHiddenPart(offer)),
    ownDecision: false,
    brief: true,
    message: offer.card.id,
    act: offer.act,
  };
}

export function followWaitingTicks(root: HTMLElement): void {
  for (const offer of root.querySelectorAll<HTMLElement>("[data-message]"))
    followTicks(offer, offer.dataset.message ?? "");
}
