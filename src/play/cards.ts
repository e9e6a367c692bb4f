import { type CardData, CardModel } from "../data/card.ts";
import type { Act } from "../rules/core/history/act.ts";
import type { Intent } from "../rules/core/intent.ts";
import type { Plan, World } from "../rules/core/ruleset.ts";
import { UserError } from "../rules/core/text.ts";

export type Card = ChatMessage.Implementation;

export function readCard(card: Card): CardData | null {
  return card.system instanceof CardModel ? card.system.read() : null;
}

export function requireCard(card: Card): CardData {
  const data = game.messages.has(card.id ?? "") && readCard(card);
  if (!data) throw new UserError("BB.Problem.cardGone");
  return data;
}

/** Whoever clicked. Until a GM has taken the card over, only its author can be believed. */
export function requesterOf(card: Card, data: CardData): string {
  return card.author?.isGM ? data.requester : (card.author?.id ?? "");
}

export function headingOf(intent: Intent, plan: Plan, world: World): Act["heading"] {
  // The tracker's own cards are nobody's: naming an actor might give a hidden one away.
  if (plan.impersonal) return { name: "", title: plan.title, img: "", tags: [] };
  const { name, img } = world.actor(intent.actor);
  return { name, title: plan.title, img: plan.img || img, tags: plan.tags ?? [] };
}

/** What is stored must be plain JSON, without the `undefined` that optional fields hold. */
export function asJson(data: object): Record<string, unknown> {
  const json: unknown = JSON.parse(JSON.stringify(data));
  return { ...(typeof json === "object" && json) };
}

/** Resolves to whether the card came to pass the test before the time was up, or it was deleted. */
export function cardComesTo(
  card: Card,
  test: (data: CardData) => boolean,
  milliseconds: number,
): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (passed: boolean): void => {
      Hooks.off("updateChatMessage", hook);
      Hooks.off("deleteChatMessage", deletion);
      clearTimeout(timer);
      resolve(passed);
    };
    const check = (changed: Card): void => {
      const data = changed.id === card.id ? readCard(changed) : null;
      if (data && test(data)) finish(true);
    };
    const hook = Hooks.on("updateChatMessage", check);
    const deletion = Hooks.on("deleteChatMessage", ({ id }) => {
      if (id === card.id) finish(false);
    });
    const timer = setTimeout(() => finish(false), milliseconds);
    check(card);
  });
}
