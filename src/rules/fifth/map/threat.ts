import { hasReaction } from "../budget.ts";
import { type Attack, inHand } from "../derive/attacks.ts";
import { has } from "../held.ts";
import { charmObjections } from "../shot.ts";
import type { FifthFighter, FifthWorld } from "../types.ts";
import { sees } from "./sight.ts";

export function meleeAttacks(guard: FifthFighter): Attack[] {
  return inHand(guard).filter(({ melee }) => melee);
}

/** In feet. */
export function reachOf(guard: FifthFighter): number {
  return Math.max(...meleeAttacks(guard).map(({ reach }) => reach));
}

export function mayPunish(guard: FifthFighter, mover: FifthFighter, world: FifthWorld): boolean {
  if (!world.settings.offerOpportunities || has(mover, "disengaged")) return false;
  return (
    hasReaction(guard, world) &&
    sees(guard, mover, world) &&
    charmObjections(guard, mover).length === 0
  );
}

