import { SYSTEM_ID } from "../host/system.ts";
import type { Ref } from "../rules/core/intent.ts";

/** An unlinked token's actor shares its id with the actor it was made from, so its token names it. */
export function refOf(actor: Actor.Implementation): Ref {
  return actor.token?.uuid ?? actor.uuid;
}

export function actorAt(ref: Ref): Actor.Implementation | null {
  const [kind, id = "", , tokenId = ""] = ref.split(".");
  if (kind === "Actor") return game.actors.get(id) ?? null;
  return game.scenes.get(id)?.tokens.get(tokenId)?.actor ?? null;
}

/** The world's actors, and those of its unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [
    ...game.actors,
    ...tokens.flatMap((token) => (token.actorLink ? [] : (token.actor ?? []))),
  ];
}

/** An NPC goes by its token's name and picture, which may be a disguise. */
function faceOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  return actor.token ?? (actor.hasPlayerOwner ? null : tokenOf(actor));
}

export function nameOf(actor: Actor.Implementation): string {
  return faceOf(actor)?.name ?? actor.name;
}

export function imageOf(actor: Actor.Implementation): string {
  return faceOf(actor)?.texture.src ?? actor.img ?? "";
}

/** An actor's own tokens. Foundry also counts previews among them, which are in no scene's list. */
export function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return actor
    .getDependentTokens()
    .filter((token) => token.actorLink && token.parent?.tokens.get(token.id ?? "") === token);
}

/** Whether play is going on there: it is the viewed scene, the active one, or the self-test's own. */
export function isInPlay(scene: Scene.Implementation | null): boolean {
  return (
    scene === game.scenes.current || !!scene?.active || !!scene?.getFlag(SYSTEM_ID, "selfTest")
  );
}

/** The token that stands for an actor: its own, or one where play is going on, and of those one in a fight. */
export function tokenOf(actor: Actor.Implementation): TokenDocument.Implementation | null {
  const tokens = tokensOf(actor).filter(({ parent }) => isInPlay(parent));
  if (actor.token || tokens.length < 2) return actor.token ?? tokens[0] ?? null;
  const fighting = tokens.filter((token) =>
    game.combats.some(({ combatants }) => combatants.some((each) => each.token === token)),
  );
  const likely = fighting.length > 0 ? fighting : tokens;
  return likely.find(({ parent }) => parent === game.scenes.current) ?? likely[0] ?? null;
}
