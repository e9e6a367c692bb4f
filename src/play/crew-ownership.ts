import * as v from "valibot";
import { ActorModel } from "../data/actor-model.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { linksFrom } from "./links.ts";
import { owns } from "./permissions.ts";
import { updateDocument } from "./writes.ts";

/** The players who own a vehicle only as its crew, each with the level that they had before. */
const crewOwnersSchema = v.fallback(v.array(v.object({ user: v.string(), level: v.number() })), []);

/** Foundry lets only an owner move a token, so the players of a crew own its vehicle while aboard. */
export async function shareWithCrew(vehicle: Actor.Implementation): Promise<void> {
  if (!game.user.isGM || !(vehicle.system instanceof ActorModel)) return;
  const { crew } = linksFrom(vehicle.system);
  const players = game.users.filter((user) => !user.isGM && crew.some((ref) => owns(user, ref)));
  const before = v.parse(crewOwnersSchema, vehicle.getFlag(SYSTEM_ID, "crewOwners"));
  const leaving = before.filter(({ user }) => !players.some(({ id }) => id === user));
  const joining = players
    .filter((user) => !vehicle.testUserPermission(user, "OWNER"))
    .map((user) => ({ user: user.id, level: vehicle.getUserLevel(user) }));
  if (leaving.length + joining.length === 0) return;

  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const changed = [...leaving, ...joining.map(({ user }) => ({ user, level: OWNER }))];
  const staying = before.filter(({ user }) => !changed.some((each) => each.user === user));
  await updateDocument(vehicle, {
    ownership: Object.fromEntries(changed.map(({ user, level }) => [user, level])),
    [`flags.${SYSTEM_ID}.crewOwners`]: [...staying, ...joining],
  });
}
