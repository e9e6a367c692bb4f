import type { Fighter, RulesetTypes, World } from "./ruleset.ts";

export function areFoes(a: Fighter, b: Fighter): boolean {
  return a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";
}

/** The others about, whom this one's player can be told of. */
export function company<T extends RulesetTypes>({ ref }: Fighter, world: World<T>): Fighter<T>[] {
  const others = world.roster().filter((other) => other !== ref);
  return others.map((other) => world.fighter(other)).filter(({ hidden }) => !hidden);
}

export interface Named {
  name: string;
}
