import * as v from "valibot";
import { type CardData, needsReferee, type Reply } from "../data/card.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { type Text, textSchema, UserError } from "../rules/core/text.ts";
import { agreeToUndo } from "./blockers.ts";
import { asJson, type Card, cardComesTo, readCard } from "./cards.ts";
import { refereeAlone } from "./referee/alone.ts";
import { noticeDueCards, receive } from "./referee/cards.ts";
import { gmAuthority } from "./referee/claim.ts";
import { type CardCommand, requestSchema } from "./referee/commands.ts";
import { applyHandEdit, type HandEdit, handEditSchema } from "./referee/edits.ts";
import { dequeue, enqueue } from "./referee/queue.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const REPEAT_EVERY = 2000;

/** A hand edit has no card to be answered on, so the referee says by the socket that it is done. */
const doneSchema = v.object({ done: v.string(), refusal: v.optional(textSchema) });
type Done = v.InferOutput<typeof doneSchema>;

/** The latest hand edits that have been dealt with, in case one is sent again. */
const dealtWith: Done[] = [];
const REMEMBERED = 200;
const awaited = new Map<string, (done: Done) => void>();

/** The socket says who sent a request, which nothing in the request itself could prove. */
export function listenForRequests(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: unknown) => {
    const sender = game.users.get(String(senderId));
    if (sender?.isGM && v.is(doneSchema, message)) noteDone(message);
    if (!game.user.isGM || !sender) return;
    if (v.is(requestSchema, message)) receive(message, sender);
    else if (v.is(handEditSchema, message)) receiveEdit(message, sender);
  });
}

/**
 * Asks the referee for something. If later cards stand in its way, the user is asked whether to take
 * them back too, unless `dialog` is false. Resolves to whether it was done.
 */
export async function askReferee(card: Card, wish: CardCommand, dialog = true): Promise<boolean> {
  const { refusal, blockers } = (await replyTo(card, wish)) ?? {};
  if (refusal) throw new UserError(refusal.key, refusal.args);
  if (!blockers) return true;
  const agreed = { ...wish, along: blockers };
  return (await agreeToUndo(blockers, dialog)) && askReferee(card, agreed, dialog);
}

/** Asks again and again, until the card records it. */
async function replyTo(card: Card, wish: CardCommand): Promise<Reply | undefined> {
  const request = { id: foundry.utils.randomID(), card: card.id ?? "", wish };
  const replyOn = (data: CardData | null): Reply | undefined =>
    data?.replies.find(({ id }) => id === request.id);
  do {
    if (!game.messages.has(request.card)) throw new UserError("BB.Problem.cardGone");
    if (!game.users.activeGM) {
      await refereeAlone(card, request);
      break;
    }
    game.socket.emit(CHANNEL, asJson(request));
    if (game.user.isGM) receive(request, game.user);
  } while (
    !(await cardComesTo(card, (data) => !!replyOn(data) && !needsReferee(data), REPEAT_EVERY))
  );
  return replyOn(readCard(game.messages.get(request.card) ?? card));
}

/** Has the referee make a hand edit, so that it cannot cross with a card. With no GM about, this tab does. */
export async function requestEdit(edit: HandEdit): Promise<void> {
  while (game.users.activeGM) {
    const done = await new Promise<Done | void>((resolve) => {
      awaited.set(edit.id, resolve);
      setTimeout(resolve, REPEAT_EVERY);
      game.socket.emit(CHANNEL, asJson(edit));
      if (game.user.isGM) receiveEdit(edit, game.user);
    });
    awaited.delete(edit.id);
    if (done?.refusal) throw new UserError(done.refusal.key, done.refusal.args);
    if (done) return;
  }
  await applyHandEdit(edit, game.user);
}

function receiveEdit(edit: HandEdit, sender: User.Implementation): void {
  const reply = (done: Done): void => {
    game.socket.emit(CHANNEL, asJson(done));
    noteDone(done);
  };
  const earlier = dealtWith.find(({ done }) => done === edit.id);
  if (earlier) return reply(earlier);
  enqueue(edit.id, async () => {
    gmAuthority.confirmAuthority();
    const refusal = await applyHandEdit(edit, sender).catch(reasonFor);
    reply({ done: edit.id, ...(refusal && { refusal }) });
    noticeDueCards();
  });
}

function reasonFor(error: unknown): Text {
  if (error instanceof UserError) return error.reason;
  console.error(error);
  return { key: "BB.Problem.unexpected" };
}

function noteDone(done: Done): void {
  if (!dealtWith.some((each) => each.done === done.done)) dealtWith.push(done);
  if (dealtWith.length > REMEMBERED) dealtWith.shift();
  dequeue(done.done);
  awaited.get(done.done)?.(done);
}
