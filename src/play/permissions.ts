import { actorAt, nameOf } from "../data/refs.ts";
import { SYSTEM_ID } from "../host/system.ts";
import type { Act } from "../rules/core/history/act.ts";
import type { Intent, Ref } from "../rules/core/intent.ts";
import type { Plan, Ruleset } from "../rules/core/ruleset.ts";
import { UserError } from "../rules/core/text.ts";
import { existingActorAt } from "./actors.ts";

export function owns(user: User.Implementation, ref: Ref): boolean {
  return user.isGM || (actorAt(ref)?.testUserPermission(user, "OWNER") ?? false);
}

export function requireOwner(user: User.Implementation, actor: Actor.Implementation): void {
  if (actor.testUserPermission(user, "OWNER")) return;
  throw new UserError("BB.Problem.notYours", { user: user.name, name: nameOf(actor) });
}

/** Whether this user may read an actor's defenses, hit points and modifiers. */
export function seesNumbersOf(ref: Ref): boolean {
  if (game.user.isGM || game.settings.get(SYSTEM_ID, "showFoeNumbers")) return true;
  const actor = actorAt(ref);
  return !!actor && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"));
}

/** A player may take back their own action, until someone else has rolled on it. */
function undoRefusal(user: User.Implementation, requester: string, { log }: Act): string | null {
  if (user.isGM) return null;
  if (user.id !== requester || !game.settings.get(SYSTEM_ID, "playersUndo"))
    return "BB.Problem.gmOnly";
  const rollers = log.flatMap(({ lines, of }) =>
    lines.flatMap(({ dice, termsOf }) => (dice?.length ? (termsOf ?? of ?? []) : [])),
  );
  return rollers.every((ref) => owns(user, ref)) ? null : "BB.Problem.othersRoll";
}

export function mayUndo(user: User.Implementation, requester: string, act: Act): boolean {
  return undoRefusal(user, requester, act) === null;
}

export function requireMayUndo(user: User.Implementation, requester: string, act: Act): void {
  const refusal = undoRefusal(user, requester, act);
  if (refusal) throw new UserError(refusal);
}

/** Throws unless this user may ask for this action. */
export function requireAuthority(
  user: User.Implementation,
  ruleset: Ruleset,
  intent: Intent,
  { consent = [], onBehalfOf }: Plan,
): void {
  const reserved = ruleset.actions[intent.action]?.reserved;
  if (reserved === "gm" && !user.isGM) throw new UserError("BB.Problem.gmOnly");
  const commanded = reserved === "ownerOfTargets" ? intent.targets.map(({ ref }) => ref) : [];
  if (onBehalfOf !== undefined && !owns(user, onBehalfOf)) throw new UserError("BB.Problem.gmOnly");
  for (const ref of onBehalfOf === undefined ? [intent.actor, ...commanded] : commanded)
    requireOwner(user, existingActorAt(ref));
  const refusal = consent.find(({ of }) => !owns(user, of))?.otherwise;
  if (refusal) throw new UserError(refusal.key, refusal.args);
}
