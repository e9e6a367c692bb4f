import type { Ref } from "../rules/core/intent.ts";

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
