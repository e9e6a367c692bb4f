import { ActorModel } from "../data/actor-model.ts";
import { actorAt, imageOf, nameOf, refOf, tokenOf, tokensOf } from "../data/refs.ts";
import type { Ref } from "../rules/core/intent.ts";
import type { ActorState, Ruleset, RulesetModel, RulesetTypes } from "../rules/core/ruleset.ts";
import { asHidden } from "../rules/core/secrets.ts";
import { UserError } from "../rules/core/text.ts";

export function existingActorAt(ref: Ref): Actor.Implementation {
  const actor = actorAt(ref);
  if (!actor) throw new UserError("BB.Problem.actorGone");
  return actor;
}

export function playsBy(
  { id }: RulesetModel,
  actor: Actor.Implementation | null,
): actor is Actor.Implementation {
  return actor?.system instanceof ActorModel && actor.system.ruleset.id === id;
}

export function modelOf(actor: Actor.Implementation): ActorModel {
  const { system } = actor;
  if (system instanceof ActorModel) return system;
  throw new UserError("BB.Problem.foreignActor", { name: actor.name });
}

export function actorStateOf<T extends RulesetTypes>(model: ActorModel<T>): ActorState<T> {
  const { parent: actor, stored: system, gear: items, stats } = model;
  const hero = model.ruleset.actorTypes[actor.type]?.hero ?? false;
  const token = tokenOf(actor);
  const side = sideOf((token ?? actor.prototypeToken).disposition);
  const actorState = {
    ref: refOf(actor),
    name: nameOf(actor),
    img: imageOf(actor),
    hero,
    side,
    hidden: false,
    player: playersOf(actor)
      .map(({ id }) => id)
      .join(" "),
    space: null,
    system,
    items,
    stats,
  };
  return token?.hidden ? asHidden(actorState) : actorState;
}

function playersOf(actor: Actor.Implementation): User.Implementation[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

function sideOf(disposition: number | null): ActorState["side"] {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "hostile";
}

export function tokenOn(scene: string | null, ref: Ref): TokenDocument.Implementation | undefined {
  const actor = actorAt(ref);
  return actor ? tokensOf(actor).find(({ parent }) => parent?.id === scene) : undefined;
}

/** Whether the GM has hidden its token, or its row in the tracker. */
export function isHidden(ref: Ref): boolean {
  const actor = actorAt(ref);
  const inTracker = game.combat?.combatants.some((each) => each.hidden && each.actor === actor);
  return !!actor && (!!tokenOf(actor)?.hidden || !!inTracker);
}

/** The action that using an item is, if it has one and its owner is in the world. */
export function usageOf({ id, actor }: Item.Implementation): ReturnType<Ruleset["usageOf"]> {
  const model = actor && !actor.pack ? actor.system : null;
  const owned = model instanceof ActorModel && model.gear.find((each) => each.id === id);
  return owned ? model.rules.usageOf(owned) : null;
}
