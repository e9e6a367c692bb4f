import { needsReferee, type CardData } from "../../data/card.ts";
import { diceLanded, watchDice } from "../../host/dice-so-nice.ts";
import { Problem, text } from "../../rules/core/text.ts";
import { readCard, type Card } from "../cards.ts";
import { isUpToDate } from "../upgrade/guard.ts";
import { upgradeWorld } from "../upgrade/run.ts";
import { believed, gmDesk } from "./claim.ts";
import { StandDown } from "./desk.ts";
import { settle } from "./settle.ts";
import { isReferee, takeOver } from "./tab.ts";
import { grant, type Request } from "./wishes.ts";

export const STALLED_AFTER = 6000;
const REPLIES_KEPT = 50;

// Every GM tab keeps the queue, so that any of them can step in.
const cards = new Set<string>();
const requests = new Map<string, { request: Request; sender: User.Implementation }>();
let working = false;
let watchdog: ReturnType<typeof setTimeout> | undefined;

/** Starts this GM tab as the referee. */
export async function startRefereeing(): Promise<void> {
  Hooks.on("createChatMessage", (card) => {
    watchDice(card);
    notice(card);
  });
  Hooks.on("updateChatMessage", (card) => notice(card, true));
  Hooks.on("deleteChatMessage", (card) => notice(card, true));
  for (const card of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) {
    notice(card);
  }
  await takeOver();
  if (isReferee()) await upgradeWorld();
  await work();
}

export function isBusy(): boolean {
  return working;
}

export function receive(request: Request, sender: User.Implementation): void {
  const card = game.messages.get(request.card);
  if (!card) return;
  requests.set(request.id, { request, sender });
  notice(card);
}

/** Puts a card in the queue if there is anything to do about it, and takes it out if not. */
function notice(card: Card, progress = false): void {
  const id = card.id ?? "";
  const data = game.messages.has(id) ? readCard(card) : null;
  const replied = card.author?.isGM ? (data?.replies ?? []) : [];
  for (const [key, { request }] of requests) {
    if (request.card === id && (!data || replied.some((reply) => reply.id === key))) {
      requests.delete(key);
    }
  }
  const wasQueued = cards.has(id);
  if (data?.acts.some(needsReferee) || requestsFor(id).length > 0) cards.add(id);
  else cards.delete(id);

  watch(progress && wasQueued);
  void work();
}

function requestsFor(card: string): { request: Request; sender: User.Implementation }[] {
  return [...requests.values()].filter(({ request }) => request.card === card);
}

/** Steps in when there is work and the referee has done none of it for a while. */
function watch(restart: boolean): void {
  if (restart || cards.size === 0) {
    clearTimeout(watchdog);
    watchdog = undefined;
  }
  if (cards.size > 0) watchdog ??= setTimeout(() => void stepIn(), STALLED_AFTER);
}

async function stepIn(): Promise<void> {
  // Cards wait for an upgrade, and to take over would only cut that short.
  if (!isReferee() && isUpToDate()) await takeOver();
  watch(true);
  await work();
}

async function work(): Promise<void> {
  if (working || !isReferee() || !isUpToDate()) return;
  working = true;
  try {
    // A set's loop also visits what is added while it runs.
    for (const id of cards) {
      const card = game.messages.get(id);
      if (card) await attendTo(card);
      cards.delete(id);
      if (requestsFor(id).length > 0) cards.add(id);
    }
  } catch (error) {
    if (!(error instanceof StandDown)) throw error;
  } finally {
    working = false;
    watch(false);
  }
}

async function attendTo(card: Card): Promise<void> {
  const current = (): CardData => {
    const data = readCard(card);
    if (!data) throw new Problem("BB.Problem.cardGone");
    return believed(card, data);
  };
  await diceLanded(card);
  const waiting = requestsFor(card.id ?? "");
  try {
    const data = current();
    if (!card.author?.isGM && data.acts.some(needsReferee)) await gmDesk.save(card, data);
    await settle(card, data, gmDesk);
    for (const { request, sender } of waiting) {
      const answered = replyTo(current(), request, sender);
      await gmDesk.save(card, answered);
      await settle(card, answered, gmDesk);
    }
  } catch (error) {
    if (error instanceof StandDown) throw error;
    await giveUp(card, error);
  }
  for (const { request } of waiting) requests.delete(request.id);
}

function replyTo(data: CardData, { id, wish }: Request, sender: User.Implementation): CardData {
  const earlier = data.replies.slice(-REPLIES_KEPT);
  if (earlier.some((reply) => reply.id === id)) return data;
  try {
    return { ...grant(data, wish, sender), replies: [...earlier, { id }] };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ...data, replies: [...earlier, { id, refusal: error.reason }] };
  }
}

/** One card that cannot be dealt with must not hold up those behind it. */
async function giveUp(card: Card, error: unknown): Promise<void> {
  const data = game.messages.has(card.id ?? "") ? readCard(card) : null;
  if (!data) return;
  if (!(error instanceof Problem)) console.error(error);
  const problem = error instanceof Problem ? error.reason : text("BB.Problem.unexpected");
  const trusted = believed(card, data);
  const acts = trusted.acts.map((act) =>
    needsReferee(act) ? { ...act, status: "failed" as const, problem } : act,
  );
  await gmDesk.save(card, { ...trusted, acts });
}
