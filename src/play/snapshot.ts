import { ActorModel } from "../data/actor-model.ts";
import { rulingsFor } from "../data/settings.ts";
import type { Ref } from "../rules/core/intent.ts";
import type { Fighter, Ruleset, RulesetTypes, World } from "../rules/core/ruleset.ts";
import { Problem, text } from "../rules/core/text.ts";

/** An unlinked token's actor shares its id with the actor it was made from, so its token names it. */
export function refOf(actor: Actor.Implementation): Ref {
  return actor.token?.uuid ?? actor.uuid;
}

export function nameOf(actor: Actor.Implementation): string {
  return actor.token?.name ?? actor.name;
}

export function actorAt(ref: Ref): Actor.Implementation | null {
  const [kind, id = "", , tokenId = ""] = ref.split(".");
  if (kind === "Actor") return game.actors.get(id) ?? null;
  return game.scenes.get(id)?.tokens.get(tokenId)?.actor ?? null;
}

export function existingActorAt(ref: Ref): Actor.Implementation {
  const actor = actorAt(ref);
  if (!actor) throw new Problem("BB.Problem.actorGone");
  return actor;
}

export function modelOf(actor: Actor.Implementation): ActorModel {
  const { system } = actor;
  if (system instanceof ActorModel) return system;
  throw new Problem("BB.Problem.foreignActor", { name: actor.name });
}

export function fighterOf<T extends RulesetTypes>(model: ActorModel<T>): Fighter<T> {
  const { parent: actor, stored: system, gear: items, stats } = model;
  const img = actor.token?.texture.src ?? actor.img ?? "";
  return { ref: refOf(actor), name: nameOf(actor), img, system, items, stats };
}

/** The world as the rules see it. An actor is read when a rule first asks for it. */
export function snapshot(ruleset: Ruleset): World {
  const read = new Map<Ref, Fighter>();
  const readFighter = (ref: Ref): Fighter => {
    const model = modelOf(existingActorAt(ref));
    if (model.ruleset !== ruleset) {
      throw new Problem("BB.Problem.otherRuleset", {
        name: nameOf(model.parent),
        own: text(`BB.Ruleset.${ruleset.id}`),
        other: text(`BB.Ruleset.${model.ruleset.id}`),
      });
    }
    const fighter = fighterOf(model);
    read.set(ref, fighter);
    return fighter;
  };
  return { settings: rulingsFor(ruleset), fighter: (ref) => read.get(ref) ?? readFighter(ref) };
}
