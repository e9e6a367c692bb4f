import { ActorModel } from "../data/actor-model.ts";
import { actorAt, nameOf, refOf } from "../data/refs.ts";
import type { Ref } from "../rules/core/intent.ts";
import type { Fighter, Ruleset, RulesetTypes } from "../rules/core/ruleset.ts";
import { Problem } from "../rules/core/text.ts";

export function existingActorAt(ref: Ref): Actor.Implementation {
  const actor = actorAt(ref);
  if (!actor) throw new Problem("BB.Problem.actorGone");
  return actor;
}

export function playsBy(
  ruleset: Ruleset,
  actor: Actor.Implementation | null,
): actor is Actor.Implementation {
  return actor?.system instanceof ActorModel && actor.system.ruleset === ruleset;
}

export function modelOf(actor: Actor.Implementation): ActorModel {
  const { system } = actor;
  if (system instanceof ActorModel) return system;
  throw new Problem("BB.Problem.foreignActor", { name: actor.name });
}

export function fighterOf<T extends RulesetTypes>(model: ActorModel<T>): Fighter<T> {
  const { parent: actor, stored: system, gear: items, stats } = model;
  const img = actor.token?.texture.src ?? actor.img ?? "";
  const hero = model.ruleset.actorTypes[actor.type]?.hero ?? false;
  const token = tokenOf(actor);
  const side = sideOf((token ?? actor.prototypeToken).disposition);
  const hidden = token?.hidden ?? false;
  return {
    ref: refOf(actor),
    name: nameOf(actor),
    img,
    hero,
    side,
    hidden,
    player: playersOf(actor)
      .map(({ id }) => id)
      .join(" "),
    space: null,
    system,
    items,
    stats,
  };
}

function playersOf(actor: Actor.Implementation): User.Implementation[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

function sideOf(disposition: number | null): Fighter["side"] {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "hostile";
}

/** An actor's own tokens. Foundry also counts previews among them, which are in no scene's list. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return actor
    .getDependentTokens()
    .filter((token) => token.actorLink && token.parent?.tokens.get(token.id ?? "") === token);
}

/** The token that stands for an actor: its own, the one in the fight, or one on the viewed scene. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  const tokens = tokensOf(actor);
  return (
    actor.token ??
    tokens.find(({ inCombat }) => inCombat) ??
    tokens.find(({ parent }) => parent === game.scenes.current) ??
    null
  );
}

export function tokenOn(scene: string | null, ref: Ref): TokenDocument.Implementation | undefined {
  const actor = actorAt(ref);
  return actor ? tokensOf(actor).find(({ parent }) => parent?.id === scene) : undefined;
}

export function isHidden(ref: Ref): boolean {
  const actor = actorAt(ref);
  return !!actor && !!tokenOf(actor)?.hidden;
}
