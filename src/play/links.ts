import { ActorModel } from "../data/actor-model.ts";
import { actorAt, refOf } from "../data/refs.ts";
import { broughtAlong, type Links, linksOf } from "../rules/core/crew-links.ts";
import type { Ref } from "../rules/core/intent.ts";
import type { RulesetModel } from "../rules/core/ruleset.ts";
import { modelOf, playsBy } from "./actors.ts";

function sourcesFor(ruleset: RulesetModel): (ref: Ref) => object | null {
  return (ref) => {
    const actor = actorAt(ref);
    return playsBy(ruleset, actor) ? modelOf(actor).stored : null;
  };
}

/** The actor's vehicle, or those aboard it. */
export function linksFrom({ ruleset, parent }: ActorModel): Links {
  return linksOf(ruleset, refOf(parent), sourcesFor(ruleset));
}

/** Who acts on this actor's turn unless they have one of their own. */
export function broughtBy({ system }: Actor.Implementation): Ref[] {
  if (!(system instanceof ActorModel)) return [];
  return broughtAlong(system.ruleset, refOf(system.parent), sourcesFor(system.ruleset));
}

/** Everyone whose numbers hang on this actor's: its riders or its carrier. */
export function linkedTo({ system }: Actor.Implementation): Actor.Implementation[] {
  if (!(system instanceof ActorModel)) return [];
  const { carrier, riders } = linksFrom(system);
  return [carrier, ...riders].flatMap((ref) => (ref && actorAt(ref)) || []);
}

export function carrierOf({ system }: Actor.Implementation): Actor.Implementation | null {
  const carrier = system instanceof ActorModel && linksFrom(system).carrier;
  return carrier ? actorAt(carrier) : null;
}
