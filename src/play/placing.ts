import { isActor } from "../host/documents.ts";
import { localize } from "../host/localize.ts";
import { boundsOf, firstLevelOf, levelOf, spaceOf, viewedLevel } from "../host/scene.ts";
import { UserError } from "../rules/core/text.ts";
import { roomFor } from "../rules/grid/room.ts";
import type { Box, Point } from "../rules/grid/types.ts";
import { groundOf } from "./map.ts";

type ActorPack = foundry.documents.collections.CompendiumCollection<"Actor">;

export interface Placing {
  count: number;
  hidden: boolean;
  fighting: boolean;
}

/** An opponent from a compendium is imported once, however often it is placed. */
export async function worldActorFor(uuid: string): Promise<Actor.Implementation> {
  const found: unknown = await fromUuid(uuid);
  if (!isActor(found)) throw new UserError("BB.Problem.actorGone");
  const pack = game.packs.find((each): each is ActorPack => each.collection === found.pack);
  if (!pack) return found;
  const copy = game.actors.find(
    ({ name, _stats }) => _stats.compendiumSource === uuid && name === found.name,
  );
  const actor: unknown = copy ?? (await game.actors.importFromCompendium(pack, found.id ?? ""));
  if (isActor(actor)) return actor;
  throw new UserError("BB.Problem.notWritten");
}

/** Puts so many tokens of an actor around a point of the scene, given in pixels, and numbers them. */
export async function placeTokens(
  scene: Scene.Implementation,
  actor: Actor.Implementation,
  { x, y }: Point,
  { count, hidden, fighting }: Placing,
): Promise<void> {
  const { size } = scene.grid;
  const { name, width, height, actorLink } = actor.prototypeToken;
  const body = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const first = {
    ...body,
    x: Math.round(x / size - body.width / 2),
    y: Math.round(y / size - body.height / 2),
  };
  const viewed = viewedLevel();
  const level = viewed.level ?? firstLevelOf(scene);
  const places = roomOn(scene, level, count, first);
  if (places.length < count) throw new UserError("BB.Opponents.noRoom", { most: places.length });

  const before = highestNumber(scene, name);
  const isOneOfAKind = actorLink && count === 1 && before === 0;
  const tokens = await Promise.all(
    places.map((place, index) =>
      actor.getTokenDocument({
        ...viewed,
        x: place.x * size,
        y: place.y * size,
        hidden,
        actorLink: isOneOfAKind,
        name: isOneOfAKind
          ? name
          : localize("BB.Opponents.numbered", { name, number: before + index + 1 }),
      }),
    ),
  );
  const created = await scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token) => token.toObject()),
  );
  if (fighting) await joinFight(scene, created);
}

/** Free places for so many bodies, as near to the first as there is room. */
export function roomOn(
  scene: Scene.Implementation,
  level: string,
  count: number,
  first: Box,
): Box[] {
  return roomFor(count, first, {
    bounds: boundsOf(scene),
    taken: scene.tokens
      .filter((token) => levelOf(token) === level)
      .map((token) => spaceOf(token, scene)),
    walls: groundOf(scene, level).walls,
  });
}

/** Of "Trooper", "Trooper 3" and "Trooper (4)", the last. */
function highestNumber(scene: Scene.Implementation, kind: string): number {
  const numbers = scene.tokens.map(({ name }) => {
    const [, base, number = 1] = /^(.*?)(?: \(?(\d+)\)?)?$/.exec(name) ?? [];
    return name === kind ? 1 : base === kind ? Number(number) : 0;
  });
  return Math.max(0, ...numbers);
}

async function joinFight(
  scene: Scene.Implementation,
  tokens: TokenDocument.Implementation[],
): Promise<void> {
  const combat =
    game.combat ?? (await Combat.implementation.create({ scene: scene.id, active: true }));
  await combat?.createEmbeddedDocuments(
    "Combatant",
    tokens.map(({ id, actorId, hidden }) => ({ sceneId: scene.id, tokenId: id, actorId, hidden })),
  );
}
