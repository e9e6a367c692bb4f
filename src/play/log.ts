import type { CardData } from "../data/card.ts";
import { readCard, type Card } from "./cards.ts";

// What the referee needs to know of the chat log is kept as cards change, so that no action has to read it all.

/** The order of each card's latest run. */
const latest = new Map<string, number>();
const waiting = new Map<string, { card: Card; data: CardData }>();
const listeners: (() => void)[] = [];
let lastOrder = 0;

/** No count of real runs comes near it. It keeps a forged card from using up the numbers. */
export const HIGHEST_ORDER = 1e12;

export function watchLog(): void {
  game.messages.forEach(note);
  Hooks.on("createChatMessage", note);
  Hooks.on("updateChatMessage", note);
  Hooks.on("deleteChatMessage", note);
}

function note(card: Card): void {
  const id = card.id ?? "";
  const data = game.messages.has(id) ? readCard(card) : null;
  const acts = [...(data?.acts ?? []), ...(data?.commits.flatMap((each) => each.acts) ?? [])];
  const orders = acts.flatMap(({ runs }) => runs.map(({ order }) => order));
  const order = Math.min(Math.max(...orders), card.author?.isGM ? Infinity : HIGHEST_ORDER);
  if (orders.length > 0) latest.set(id, order);
  else latest.delete(id);
  lastOrder = Math.max(lastOrder, order);

  if (data?.acts.some(({ status }) => status === "waiting")) waiting.set(id, { card, data });
  else if (!waiting.delete(id)) return;
  for (const listener of listeners) listener();
}

/** The place in history of a run that is made now. */
export function nextOrder(): number {
  return ++lastOrder;
}

/** The cards that have a run from this order on, or are waiting. The oldest is first. */
export function cardsSince(order: number): Card[] {
  return game.messages
    .filter(({ id }) => (latest.get(id) ?? -1) >= order || waiting.has(id))
    .sort((a, b) => a.timestamp - b.timestamp);
}

/** The cards that have run at all, the one that did so last first. */
export function* latestCards(): Generator<Card> {
  for (const [id] of [...latest].reverse().sort(([, a], [, b]) => b - a)) {
    const card = game.messages.get(id);
    if (card) yield card;
  }
}

export function waitingCards(): { card: Card; data: CardData }[] {
  return [...waiting.values()];
}

export function onWaitingChanged(listener: () => void): void {
  listeners.push(listener);
}
