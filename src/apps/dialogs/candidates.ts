import { nameOf, refOf } from "../../data/refs.ts";
import { visibleTokens } from "../../host/canvas.ts";
import { isHidden, playsBy } from "../../play/actors.ts";
import type { Ref } from "../../rules/core/intent.ts";
import type { RulesetModel } from "../../rules/core/ruleset.ts";
import { byName } from "../sorting.ts";

export interface Candidate {
  ref: Ref;
  name: string;
}

/** Whom this user could aim at: tokens in sight, those in the tracker, and actors they know of. */
export function candidates(ruleset: RulesetModel): Candidate[] {
  const fighting = game.combat?.combatants.filter(({ visible }) => visible) ?? [];
  const actors = [
    ...[...visibleTokens(), ...fighting].map(({ actor }) => actor),
    ...game.actors.filter(
      (actor) => actor.testUserPermission(game.user, "LIMITED") && !isPattern(actor),
    ),
  ];
  const names = new Map<Ref, string>();
  for (const actor of actors) {
    if (playsBy(ruleset, actor) && (actor.isOwner || !isHidden(refOf(actor)))) {
      names.set(refOf(actor), nameOf(actor));
    }
  }
  return [...names].map(([ref, name]) => ({ ref, name })).sort(byName);
}

/** Harm to an actor that unlinked tokens are made from would reach every one of them. */
function isPattern(actor: Actor.Implementation): boolean {
  return actor.getDependentTokens().some(({ actorLink }) => !actorLink);
}
