import { readCard } from "../../play/cards.ts";
import { owns } from "../../play/permissions.ts";
import { waitingOffers, type WaitingOffer } from "../../play/waiting.ts";
import { sectionOf } from "../../rules/core/paths.ts";
import { followTicks } from "./ticks.ts";
import { offerView } from "./sections.ts";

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

/** An offer away from its card, for the partial `bb.waiting`. */
export function waitingView(offer: WaitingOffer): object {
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
