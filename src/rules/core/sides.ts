import type { ActorState, RulesetTypes, World } from "./ruleset.ts";

export function areFoes(a: ActorState, b: ActorState): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}

/** The others about, whom this one's player can be told of. */
export function company<T extends RulesetTypes>(
  { ref }: ActorState,
  world: World<T>,
): ActorState<T>[] {
  const others = world.roster().filter((other) => other !== ref);
  return others.map((other) => world.actor(other)).filter(({ hidden }) => !hidden);
}

export interface Named {
  name: string;
}
