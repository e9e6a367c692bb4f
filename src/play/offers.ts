import { SYSTEM_ID } from "../host/system.ts";
import type { OpenOffer } from "../rules/core/progress.ts";
import { owns } from "./permissions.ts";

export const HABITS = ["ask", "always", "never"] as const;
export type Habit = (typeof HABITS)[number];

/** What a user has said to do whenever an offer of this kind is made to them. */
export function habitOf(user: User.Implementation, ruleset: string, kind: string): Habit {
  const stored = user.getFlag(SYSTEM_ID, "offers")?.[`${ruleset}-${kind}`];
  return HABITS.find((habit) => habit === stored) ?? "ask";
}

export async function setHabit(ruleset: string, kind: string, habit: Habit): Promise<void> {
  await game.user.setFlag(SYSTEM_ID, "offers", { [`${ruleset}-${kind}`]: habit });
}

/** The actor's players decide for it or, if it has none, the GMs. */
export function decidersOf({ to }: OpenOffer): User.Implementation[] {
  const players = game.users.filter((user) => !user.isGM && owns(user, to));
  return players.length > 0 ? players : game.users.filter((user) => user.isGM);
}

export function optionFor(habit: Habit, { options }: OpenOffer): string | undefined {
  return habit === "ask" ? undefined : options.at(habit === "always" ? 0 : -1)?.id;
}

/** The option that the offer's deciders always take, if there is one. */
export function habitualAnswer(ruleset: string, offer: OpenOffer): string | undefined {
  const habits = decidersOf(offer).map((user) => habitOf(user, ruleset, offer.kind));
  return optionFor(habits.find((habit) => habit !== "ask") ?? "ask", offer);
}
