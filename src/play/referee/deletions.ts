import { ActorModel } from "../../data/actor-model.ts";
import { actorAt, refOf, tokensOf } from "../../data/refs.ts";
import { notify } from "../../host/localize.ts";
import type { Ref } from "../../rules/core/intent.ts";
import { text } from "../../rules/core/text.ts";
import { type Card, readCard } from "../cards.ts";
import { venueOf } from "../snapshot.ts";
import { gmAuthority } from "./claim.ts";
import { applyHandEdit } from "./edits.ts";
import { dequeue, enqueue } from "./queue.ts";
import { isReferee } from "./tab.ts";

/** Sees to what a deletion leaves hanging. */
export function watchDeletions(): void {
  Hooks.on("deleteChatMessage", keepIfUnfinished);
  Hooks.on("createChatMessage", ({ id }) => dequeue(`restore ${id}`));
  if (!game.user.isGM) return;
  Hooks.on("deleteActor", ({ id, uuid }) => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const copies = tokens.filter(({ actorId, actorLink }) => actorId === id && !actorLink);
    for (const ref of [uuid, ...copies.map((each) => each.uuid)]) queueRelease(ref);
  });
  Hooks.on("deleteToken", (token) => queueRelease(refBehind(token), token.parent));
  Hooks.on("deleteScene", ({ tokens }) => {
    for (const token of tokens) if (!token.actorLink) queueRelease(token.uuid);
  });
}

function refBehind({ actorLink, actorId, uuid }: TokenDocument.Implementation): Ref {
  return actorLink ? `Actor.${actorId}` : uuid;
}

function queueRelease(gone: Ref, scene: Scene.Implementation | null = null): void {
  const look = (): void => {
    if (tiedTo(gone, scene).length > 0) enqueue(`release ${gone}`, () => release(gone, scene));
  };
  // Another GM tab looks again once the referee has had its chance.
  if (isReferee()) look();
  else setTimeout(look, REFEREES_CHANCE);
}

const REFEREES_CHANCE = 3000;

export function releaseFromDeleted(ref: Ref): Promise<void> {
  return release(ref, null);
}

async function release(gone: Ref, scene: Scene.Implementation | null): Promise<void> {
  for (const actor of tiedTo(gone, scene)) {
    gmAuthority.confirmAuthority();
    const edit = {
      action: "creatureGone",
      actor: refOf(actor),
      using: gone,
      choices: {},
      targets: [],
    };
    await applyHandEdit({ id: foundry.utils.randomID(), venue: venueOf(actor), edit }, game.user);
  }
}

/** Those whose data names a creature who is gone: deleted, or with no token left on the scene that they share. */
function tiedTo(gone: Ref, scene: Scene.Implementation | null): Actor.Implementation[] {
  const left = actorAt(gone);
  if (left && (!scene || tokensOf(left).some(({ parent }) => parent === scene))) return [];
  const onScenes = (left && scene ? [scene] : game.scenes.contents).flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actor }) => actor ?? []),
  );
  return [...new Set([...(left ? [] : game.actors), ...onScenes])].filter(
    ({ system }) => system instanceof ActorModel && namesIn(system.stored, gone),
  );
}

function namesIn(stored: object, ref: Ref): boolean {
  return JSON.stringify(stored).includes(JSON.stringify(ref));
}

/** A card that waits holds the rest of a hit, a death or a turn, so it is put back. */
function keepIfUnfinished(card: Card): void {
  const data = readCard(card);
  if (!data?.acts.some(({ status }) => status === "waiting") && !data?.commits.length) return;
  const restore = async (): Promise<void> => {
    if (game.messages.has(card.id ?? "")) return;
    await ChatMessage.implementation.create(card.toObject(), { keepId: true });
  };
  if (game.user.isGM) enqueue(`restore ${card.id}`, restore);
  else if (!game.users.activeGM && card.isAuthor) void restore();
  if (game.user.isGM || card.isAuthor) notify("warn", text("BB.Card.kept"));
}
