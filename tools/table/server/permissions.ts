/** What a player may write. A GM may write anything. */
import { applyDelta } from "../common/delta.ts";
import { asData, asList, asText, type Data } from "../common/objects.ts";
import type { Operation, World } from "../common/protocol.ts";

export const isGM = (user: Data): boolean => Number(user.role) >= 3;

export interface Attempt {
  world: World;
  user: Data;
  operation: Operation;
  /** The data sent: a new document, or the changes to one. */
  entry: Data;
  /** The stored document, or the new one. */
  target: Data;
  /** The actor that the target is or belongs to, if any. */
  actor?: Data;
}

export function isAllowed({ world, user, operation, entry, target, actor }: Attempt): boolean {
  if (isGM(user)) return true;
  const { action, kind } = operation;
  const owns = (document?: Data): boolean => {
    const ownership = asData(document?.ownership);
    return (ownership[asText(user._id)] ?? ownership.default) === 3;
  };
  const changesOnly = (...keys: string[]): boolean =>
    action === "update" && Object.keys(entry).every((key) => key === "_id" || keys.includes(key));
  // An unlinked token can have owners of its own (foundryvtt/foundryvtt#11034).
  const ownsActorOf = ({ actorId, sceneId, tokenId, ...own }: Data): boolean => {
    const base = world.documents.Actor.find((candidate) => candidate._id === actorId);
    const scene = world.documents.Scene.find((candidate) => candidate._id === sceneId);
    const token = asList(scene?.tokens).find((candidate) => candidate._id === tokenId) ?? own;
    return owns(base && !token.actorLink ? applyDelta(base, token.delta) : base);
  };

  switch (kind) {
    case "Actor":
    case "Item":
    case "ActiveEffect":
      if (operation.parentUuid && kind !== "Actor") return owns(actor);
      return action === "update" && !("ownership" in entry) && owns(target);
    case "Token":
      return action === "update" && ownsActorOf(target);
    case "Combat":
      return changesOnly("round", "turn");
    case "Combatant":
      return (
        ownsActorOf(target) &&
        (action === "create" || changesOnly("initiative", "flags", "system", "defeated"))
      );
    case "ChatMessage":
    case "Macro":
      return target.author === user._id && (entry.author ?? user._id) === user._id;
    case "User":
      return target._id === user._id && changesOnly("flags", "hotbar", "character");
    case "Wall":
      return changesOnly("ds") && target.door === 1 && asList([target, entry]).every(isUnlocked);
    default:
      return false;
  }
}

const isUnlocked = (door: Data): boolean => door.ds !== 2;
