import { ActorModel } from "../../data/actor-model.ts";
import { actorAt } from "../../data/refs.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { decidersOf, fallbackOf, optionFor } from "../offers.ts";
import { waitingOffers, type WaitingOffer } from "../waiting.ts";
import { noticeDueCards, receive } from "./cards.ts";

const LOOK_EVERY = 1000;

/** When this tab first saw each offer. A reload starts the wait again, which errs on the kind side. */
const since = new Map<string, number>();

/** Gives an offer its fallback once its time is up or its deciders have left, so nobody stalls the table. */
export function watchForStalledOffers(): void {
  setInterval(() => {
    noticeDueCards();
    const keys = new Set<string>();
    for (const offer of waitingOffers()) {
      const key = [offer.card.id, offer.act, offer.attempt, offer.path].join(" ");
      keys.add(key);
      if (!since.has(key)) since.set(key, Date.now());
      // Any GM tab asks, so that one steps in if the referee has gone.
      if (hasStalled(offer, Date.now() - (since.get(key) ?? 0))) fallBack(offer, key);
    }
    for (const key of since.keys()) if (!keys.has(key)) since.delete(key);
  }, LOOK_EVERY);
}

/** Long enough to reload a page. */
const AWAY_AFTER = 20_000;

function hasStalled(offer: WaitingOffer, waited: number): boolean {
  const limit = game.settings.get(SYSTEM_ID, "offerSeconds") * 1000;
  const away = waited >= AWAY_AFTER && !decidersOf(offer).some(({ active }) => active);
  return away || (limit > 0 && waited >= limit);
}

function fallBack(offer: WaitingOffer, key: string): void {
  const { card, act, path, kind } = offer;
  const model = actorAt(offer.to)?.system;
  const habit = model instanceof ActorModel ? fallbackOf(model.rules, kind) : "never";
  const option = optionFor(habit, offer);
  if (!option) return;
  receive(
    { id: key, card: card.id ?? "", wish: { kind: "answer", act, path, option, unasked: true } },
    game.user,
  );
}
