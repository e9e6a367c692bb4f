import { SYSTEM_ID } from "../host/system.ts";
import type { Ref } from "../rules/core/intent.ts";
import { Problem } from "../rules/core/text.ts";
import { actorAt, nameOf } from "./snapshot.ts";

export function owns(user: User.Implementation, ref: Ref): boolean {
  return user.isGM || (actorAt(ref)?.testUserPermission(user, "OWNER") ?? false);
}

export function requireOwner(user: User.Implementation, actor: Actor.Implementation): void {
  if (actor.testUserPermission(user, "OWNER")) return;
  throw new Problem("BB.Problem.notYours", { user: user.name, name: nameOf(actor) });
}

/** Whether this user may read an actor's defenses, hit points and modifiers. */
export function seesNumbersOf(ref: Ref): boolean {
  if (game.user.isGM || game.settings.get(SYSTEM_ID, "showFoeNumbers")) return true;
  const actor = actorAt(ref);
  return !!actor && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"));
}

export function mayUndo(user: User.Implementation, requester: string): boolean {
  return user.isGM || (user.id === requester && game.settings.get(SYSTEM_ID, "playersUndo"));
}
