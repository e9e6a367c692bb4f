import { actorAt, refOf, tokenOf } from "../data/refs.ts";
import { targetedTokens, toggleTokenTarget } from "../host/canvas.ts";
import type { Ref } from "../rules/core/intent.ts";
import { isHidden } from "./actors.ts";

/** Those picked in the tracker who have no token to carry Foundry's own mark. */
const tokenless = new Set<Ref>();

/** Whom this user is aiming at, on the map or in the tracker. */
export function currentTargets(): Actor.Implementation[] {
  const inTracker = [...tokenless]
    .map(actorAt)
    .filter((actor) => game.combat?.combatants.some((each) => each.actor === actor));
  return [...new Set([...targetedTokens().map(({ actor }) => actor), ...inTracker])]
    .filter((actor) => actor !== null)
    .filter((actor) => actor.isOwner || !isHidden(refOf(actor)));
}

export function toggleTarget(actor: Actor.Implementation): void {
  const token = tokenOf(actor);
  if (token?.object) toggleTokenTarget(token);
  else if (!tokenless.delete(refOf(actor))) tokenless.add(refOf(actor));
}
