import { needsReferee } from "../../data/card.ts";
import { diceLanded, watchDice } from "../../host/dice-so-nice.ts";
import { text, UserError } from "../../rules/core/text.ts";
import { type Card, readCard } from "../cards.ts";
import { waitingCards } from "../log.ts";
import { StandDown } from "./authority.ts";
import { gmAuthority } from "./claim.ts";
import type { Request } from "./commands.ts";
import { releaseFromDeleted } from "./deletions.ts";
import { isCardDue } from "./progress.ts";
import { dequeue, enqueue, noteProgress, work } from "./queue.ts";
import { answerRequest, settle } from "./settle.ts";
import { isReferee, takeOver } from "./tab.ts";

/** The card that each queued request is for. */
const requests = new Map<string, string>();

/** Starts this GM tab as the referee. */
export async function startRefereeing(): Promise<void> {
  Hooks.on("createChatMessage", (card) => {
    watchDice(card);
    notice(card);
  });
  Hooks.on("updateChatMessage", notice);
  Hooks.on("deleteChatMessage", notice);
  // A commit that was cut short comes before anything that could build on it.
  const rank = (card: Card): number => (readCard(card)?.commits.length ? 0 : card.timestamp);
  const ranked = game.messages.map((card) => ({ card, rank: rank(card) }));
  for (const { card } of ranked.sort((a, b) => a.rank - b.rank)) notice(card);
  await takeOver();
  if (isReferee()) await (await import("../upgrade/run.ts")).upgradeWorld();
  await work();
}

export function receive(request: Request, sender: User.Implementation): void {
  const card = game.messages.get(request.card);
  if (!card || hasReplied(card, request.id)) return;
  requests.set(request.id, request.card);
  enqueue(request.id, () =>
    attendTo(card, async () => {
      await settle(card, gmAuthority);
      await answerRequest(card, request, sender, gmAuthority);
      await settle(card, gmAuthority);
    }),
  );
}

/** Queues the waiting cards that can go on by themselves. */
export function noticeDueCards(): void {
  for (const { card, data } of waitingCards()) if (isCardDue(card, data)) queueCard(card);
}

function hasReplied(card: Card, request: string): boolean {
  return !!card.author?.isGM && !!readCard(card)?.replies.some(({ id }) => id === request);
}

/** Puts a card in the queue if there is anything to do about it, and takes it out if not. */
function notice(card: Card): void {
  const id = card.id ?? "";
  const data = game.messages.has(id) ? readCard(card) : null;
  for (const [request, about] of requests) {
    if (about !== id || (data && !hasReplied(card, request))) continue;
    requests.delete(request);
    dequeue(request);
  }
  noteProgress(id);
  if (data && needsReferee(data)) queueCard(card);
  else dequeue(id);
}

function queueCard(card: Card): void {
  enqueue(card.id ?? "", () => attendTo(card, () => settle(card, gmAuthority)));
}

async function attendTo(card: Card, job: () => Promise<void>): Promise<void> {
  await diceLanded(card);
  const behind = readCard(card)?.acts.flatMap(({ copies = [] }) => copies) ?? [];
  try {
    await job();
  } catch (error) {
    if (error instanceof StandDown) throw error;
    await giveUp(card, error);
  }
  // What someone deleted has just done must not depend on them either.
  for (const { ref } of behind) await releaseFromDeleted(ref);
  for (const { card: other, data } of waitingCards())
    if (other !== card && isCardDue(other, data)) queueCard(other);
}

/** One card that cannot be dealt with must not hold up those behind it. */
async function giveUp(card: Card, error: unknown): Promise<void> {
  if (!game.messages.has(card.id ?? "") || !readCard(card)) return;
  if (!(error instanceof UserError)) console.error(error);
  const problem = error instanceof UserError ? error.reason : text("BB.Problem.unexpected");
  const data = gmAuthority.read(card);
  const acts = data.acts.map((act) =>
    act.status === "pending" || act.status === "waiting"
      ? { ...act, status: "failed" as const, problem }
      : act,
  );
  const asked = [...requests].filter(([, about]) => about === card.id);
  const replies = [...data.replies, ...asked.map(([id]) => ({ id, refusal: problem }))];
  await gmAuthority.save(card, { ...data, acts, replies, commits: [] });
}
