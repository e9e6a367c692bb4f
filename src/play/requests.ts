import * as v from "valibot";
import { needsReferee, type CardData } from "../data/card.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { Problem } from "../rules/core/text.ts";
import { asJson, cardComesTo, readCard, type Card } from "./cards.ts";
import { refereeAlone } from "./referee/alone.ts";
import { receive } from "./referee/queue.ts";
import { requestSchema, type Wish } from "./referee/wishes.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const REPEAT_EVERY = 2000;

/** The socket says who sent a request, which nothing in the request itself could prove. */
export function listenForRequests(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: unknown) => {
    const sender = game.users.get(String(senderId));
    if (game.user.isGM && sender && v.is(requestSchema, message)) receive(message, sender);
  });
}

/** Asks the referee for something, again and again until the card records it. */
export async function askReferee(card: Card, wish: Wish): Promise<void> {
  const request = { id: foundry.utils.randomID(), card: card.id ?? "", wish };
  const replyOn = (data: CardData | null): CardData["replies"][number] | undefined =>
    data?.replies.find(({ id }) => id === request.id);
  const dealtWith = (data: CardData): boolean => !!replyOn(data) && !data.acts.some(needsReferee);

  do {
    if (!game.messages.has(request.card)) throw new Problem("BB.Problem.cardGone");
    if (!game.users.activeGM) return refereeAlone(card, wish);
    game.socket.emit(CHANNEL, asJson(request));
    if (game.user.isGM) receive(request, game.user);
  } while (!(await cardComesTo(card, dealtWith, REPEAT_EVERY)));

  const refusal = replyOn(readCard(card))?.refusal;
  if (refusal) throw new Problem(refusal.key, refusal.args);
}
