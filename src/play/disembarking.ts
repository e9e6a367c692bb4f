import { ActorModel } from "../data/actor-model.ts";
import { actorAt, tokenOf, tokensOf } from "../data/refs.ts";
import { moveToken } from "../host/moves.ts";
import { levelOf, spaceOf } from "../host/scene.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { type Change, reversed, same, setIn } from "../rules/core/changes.ts";
import { reachDistance } from "../rules/grid/distance.ts";
import { shareWithCrew } from "./crew-ownership.ts";
import { seatStateOf } from "./encounter.ts";
import { roomOn } from "./placing.ts";

type Token = TokenDocument.Implementation;

/** Enough to come before the vehicle in the order, and too little to pass anyone else. */
const JUST_AHEAD = 1e-6;

/** Brings the map, the tracker and the ownership into line with who is aboard after these changes. */
export async function followBoarding(
  actor: Actor.Implementation,
  changes: Change[],
): Promise<void> {
  const model = actor.system;
  if (!game.user.isGM || !(model instanceof ActorModel) || !model.ruleset.carrying) return;
  const { ruleset, stored } = model;
  const earlier = reversed(changes).reduce(setIn, stored);
  const [before, now] = [earlier, stored].map((each) => ruleset.carrying?.links(each));
  if (same(before, now)) return;
  await shareWithCrew(actor);
  if (before?.carrier === now?.carrier) return;
  const left = actorAt(before?.carrier ?? "");
  if (now?.carrier) await takeOffMap(actor);
  else if (left) await joinFightOf(left, actor, await placeBeside(left, actor));
}

/** Those aboard need no token, so whoever gets out is given one, or has theirs brought along. */
async function placeBeside(
  vehicle: Actor.Implementation,
  actor: Actor.Implementation,
): Promise<Token | undefined> {
  const ship = tokenOf(vehicle);
  const scene = ship?.parent;
  if (!ship || !scene) return undefined;
  const own = tokensOf(actor).find(({ parent }) => parent === scene);
  const from = spaceOf(ship, scene);
  if (own ? reachDistance(spaceOf(own, scene), from) <= 1 : actor.token) return own;

  const { width, height } = own ?? actor.prototypeToken;
  const body = { width: Math.ceil(width), height: Math.ceil(height) };
  const [place = from] = roomOn(scene, levelOf(ship), 1, { x: from.x, y: from.y, ...body });
  if (own) return moveToken(own, { ...place, elevation: from.elevation }, true).then(() => own);
  const token = await actor.getTokenDocument({
    ...(levelOf(ship) && { level: levelOf(ship) }),
    x: place.x * scene.grid.size,
    y: place.y * scene.grid.size,
    elevation: ship.elevation,
    hidden: ship.hidden,
    actorLink: true,
    flags: { [SYSTEM_ID]: { disembarked: true } },
  });
  return (await scene.createEmbeddedDocuments("Token", [token.toObject()]))[0];
}

/** They acted on the vehicle's turn. Their own comes just before it, so that they gain none this round. */
async function joinFightOf(
  vehicle: Actor.Implementation,
  actor: Actor.Implementation,
  token: Token | undefined,
): Promise<void> {
  for (const combat of game.combats) {
    const row = combat.combatants.find((each) => each.actor === vehicle);
    if (!row || combat.combatants.some((each) => each.actor === actor)) continue;
    const { initiative, rank, aware } = seatStateOf(row);
    const place = token ?? actor.token;
    await combat.createEmbeddedDocuments("Combatant", [
      {
        sceneId: place?.parent?.id ?? null,
        tokenId: place?.id ?? null,
        actorId: place?.actorId ?? actor.id,
        initiative,
        hidden: row.hidden,
        flags: { [SYSTEM_ID]: { seat: { rank: rank + JUST_AHEAD, aware }, disembarked: true } },
      },
    ]);
  }
}

/** Getting back in, as by Undo, removes the token and the row that getting out made. */
async function takeOffMap(actor: Actor.Implementation): Promise<void> {
  for (const { combatants } of game.combats)
    for (const row of combatants.filter((each) => each.actor === actor))
      if (row.getFlag(SYSTEM_ID, "disembarked")) await row.delete();
  for (const token of tokensOf(actor))
    if (token.getFlag(SYSTEM_ID, "disembarked")) await token.delete();
}
