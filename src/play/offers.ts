import { SYSTEM_ID } from "../host/system.ts";
import type { Intent } from "../rules/core/intent.ts";
import type { OpenOffer } from "../rules/core/progress.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { owns } from "./permissions.ts";

export const HABITS = ["ask", "always", "never"] as const;
export type AutoAnswer = (typeof HABITS)[number];

function keyOf(ruleset: string, kind: string): string {
  return `${ruleset}-${kind}`;
}

/** What a user has said to do whenever an offer of this kind is made to them. */
export function autoAnswerOf(user: User.Implementation, ruleset: string, kind: string): AutoAnswer {
  const stored = user.getFlag(SYSTEM_ID, "offers")?.[keyOf(ruleset, kind)];
  return HABITS.find((habit) => habit === stored) ?? "ask";
}

export async function setHabit(ruleset: string, kind: string, habit: AutoAnswer): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "offers", { [keyOf(ruleset, kind)]: habit });
}

/** What an offer comes to when nobody answers it. "Ask" means that it goes on waiting. */
export function fallbackOf({ id, offers }: Ruleset, kind: string): AutoAnswer {
  const stored = game.settings.get(SYSTEM_ID, "offerFallbacks")[keyOf(id, kind)];
  return HABITS.find((habit) => habit === stored) ?? offers[kind]?.fallback ?? "ask";
}

export async function setFallback(ruleset: string, kind: string, habit: AutoAnswer): Promise<void> {
  const others = game.settings.get(SYSTEM_ID, "offerFallbacks");
  await game.settings.set(SYSTEM_ID, "offerFallbacks", {
    ...others,
    [keyOf(ruleset, kind)]: habit,
  });
}

/** The actor's players decide for it or, if it has none, the GMs. */
export function decidersOf({ to }: OpenOffer): User.Implementation[] {
  const players = game.users.filter((user) => !user.isGM && owns(user, to));
  return players.length > 0 ? players : game.users.filter((user) => user.isGM);
}

export function optionFor(habit: AutoAnswer, { options }: OpenOffer): string | undefined {
  return habit === "ask" ? undefined : options.at(habit === "always" ? 0 : -1)?.id;
}

/**
 * The option that needs no asking: the deciders' standing answer or, if they are all away, the fallback.
 * Nobody is away for the actor whose own action it is, since whoever clicked is playing it, unless
 * that was the GM asking something of it.
 */
export function unaskedAnswer(
  ruleset: Ruleset,
  offer: OpenOffer,
  { actor, action }: Intent,
): string | undefined {
  const deciders = decidersOf(offer);
  const habit = deciders
    .map((user) => autoAnswerOf(user, ruleset.id, offer.kind))
    .find((each) => each !== "ask");
  const { reserved, keepsTime } = ruleset.actions[action] ?? {};
  const played = offer.to === actor && (reserved !== "gm" || keepsTime);
  const away = !played && !deciders.some(({ active }) => active);
  return optionFor(habit ?? (away ? fallbackOf(ruleset, offer.kind) : "ask"), offer);
}
