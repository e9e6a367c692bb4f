/** Makes a new world from a starter fight, and keeps a world in a file. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { moveToLevel } from "../common/levels.ts";
import {
  asData,
  asList,
  asText,
  deepClone,
  getProperty,
  randomID,
  type Data,
} from "../common/objects.ts";
import { USER_KEYS, userIdOf, type Generation, type World } from "../common/protocol.ts";
import type { SystemPackage } from "./package.ts";

export function seedWorld(system: SystemPackage, generation: Generation, wanted?: string): World {
  const adventure = deepClone(findAdventure(system, wanted));
  const actors = asList(adventure.actors);
  for (const actor of actors) {
    const isHero = getProperty(actor, "prototypeToken.actorLink") === true;
    actor.ownership = isHero ? { default: 0, [userIdOf("player")]: 3 } : { default: 0 };
  }
  const scenes = asList(adventure.scenes);
  scenes.forEach((scene, index) => (scene.active = index === 0));
  if (generation === 14) scenes.forEach(moveToLevel);
  return {
    caption: asText(adventure.caption),
    settings: settingsOf(adventure),
    documents: {
      User: USER_KEYS.map(makeUser),
      Actor: actors,
      Item: asList(adventure.items),
      Macro: [],
      JournalEntry: [],
      Scene: scenes,
      Combat: scenes.slice(0, 1).map(makeCombat),
      ChatMessage: [],
    },
  };
}

/** A starter fight's flags name the world settings that it is meant for. */
function settingsOf({ flags }: Data): Data {
  const all = Object.entries(asData(flags)).flatMap(([scope, own]) =>
    Object.entries(asData(asData(own).settings)).map(([key, value]): [string, unknown] => [
      `${scope}.${key}`,
      value,
    ]),
  );
  return Object.fromEntries(all);
}

function findAdventure(system: SystemPackage, wanted?: string): Data {
  const all = (system.packs["starter-fights"] ?? []).toSorted(
    (a, b) =>
      Number(a.sort ?? 0) - Number(b.sort ?? 0) || asText(a.name).localeCompare(asText(b.name)),
  );
  if (!wanted) return all[0] ?? {};
  const found = all.find((entry) =>
    [
      entry.name,
      asText(entry.name).toLowerCase().replaceAll(" ", "-"),
      ...Object.values(settingsOf(entry)),
    ].includes(wanted),
  );
  if (found) return found;
  const names = all.map((entry) => asText(entry.name)).join(", ");
  throw new Error(`No starter fight is called "${wanted}". Choose from: ${names}.`);
}

function makeUser(key: string): Data {
  const isGM = key.startsWith("gm");
  const name = `${isGM ? "Gamemaster" : "Player"} ${key.replace(/\D/g, "")}`.trim();
  return { _id: userIdOf(key), name, role: isGM ? 4 : 1 };
}

function makeCombat(scene: Data): Data {
  const combatants = asList(scene.tokens).map((token) => ({
    _id: randomID(),
    sceneId: scene._id,
    tokenId: token._id,
    actorId: token.actorId,
  }));
  return { _id: randomID(), scene: scene._id, active: true, round: 0, turn: null, combatants };
}

export function readWorld(file: string): World | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const world = JSON.parse(readFileSync(file, "utf8")) as World;
    if (!Array.isArray(world.documents.User)) throw new Error("It has no users.");
    return world;
  } catch (cause) {
    throw new Error(`${file} is not a practice table world. Move it away to start afresh.`, {
      cause,
    });
  }
}

/** Renames into place, so that a crash never leaves half a world. */
export function saveWorld(file: string, world: World): void {
  mkdirSync(path.dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, JSON.stringify(world));
  renameSync(draft, file);
}
