/** Checks one operation and applies it to the world: all of it, or none. */
import { applyDelta } from "../common/delta.ts";
import { asData, asList, asText, deepClone, merge, type Data } from "../common/objects.ts";
import { embeddedKey, isWorldKind } from "../common/protocol.ts";
import type { Manifest, Operation, World, Written } from "../common/protocol.ts";
import { isAllowed, isGM } from "./permissions.ts";
import { sanitise } from "./sanitise.ts";

/** Where documents of one kind live: in the world, in a parent, or in a token's delta. */
interface Shelf {
  documents: Data[];
  actor?: Data;
  create(entry: Data): void;
  update(stored: Data, changes: Data): void;
  delete(stored: Data): void;
}

export function write(whole: World, manifest: Manifest, user: Data, operation: Operation): Written {
  const world = operation.pack ? packAsWorld(whole, operation, user) : whole;
  const { action, kind, entries, options } = operation;
  const [rootKind = kind, rootId, ...path] = operation.parentUuid?.split(".") ?? [];
  if (!isWorldKind(rootKind)) throw new Error(`A ${rootKind} needs a parent.`);
  const root = rootId ? find(world.documents[rootKind], rootKind, rootId) : undefined;
  const shelf = root
    ? embeddedShelf(world, rootKind, root, path, kind)
    : listShelf(world.documents, rootKind);

  const checked = entries.map((entry) => {
    if (action === "create" && shelf.documents.some(({ _id }) => _id === entry._id)) {
      throw new Error(`The ${kind} ${entry._id} already exists.`);
    }
    const target = action === "create" ? entry : find(shelf.documents, kind, entry._id);
    if (!isAllowed({ world, user, operation, entry, target, actor: shelf.actor })) {
      throw new Error(`User ${asText(user.name)} lacks permission to ${action} ${kind}.`);
    }
    sanitise(manifest, kind, target.type, entry);
    return { entry, target };
  });
  for (const { entry, target } of checked) {
    if (action === "create") shelf.create(deepClone(entry));
    else if (action === "update") shelf.update(target, entry);
    else shelf.delete(target);
  }
  if (root && kind === "Combatant" && typeof options.combatTurn === "number") {
    root.turn = options.combatTurn;
  }
  const isTouched = ({ _id }: Data): boolean => entries.some((entry) => entry._id === _id);
  const roots = root ? [root] : world.documents[rootKind].filter(isTouched);
  const news = { is: "written" as const, operation, userId: asText(user._id), rootKind };
  return path[0] === "Token"
    ? { ...news, roots: [], token: find(root?.tokens, "Token", path[1]) }
    : { ...news, roots };
}

function packAsWorld(world: World, { pack: name, action }: Operation, user: Data): World {
  const pack = world.packs?.find((each) => each.name === name);
  if (!pack || action !== "update" || !isGM(user))
    throw new Error("Only a GM can write to a world's compendium, and only to update it.");
  return { ...world, documents: { ...world.documents, [pack.type]: pack.documents } };
}

function find(documents: unknown, kind: string, id: unknown): Data {
  const found = asList(documents).find(({ _id }) => _id === id);
  if (!found) throw new Error(`The ${kind} ${String(id)} does not exist.`);
  return found;
}

function listShelf(holder: Data, key: string): Shelf {
  return {
    documents: asList(holder[key]),
    create: (entry) => void (holder[key] = [...asList(holder[key]), entry]),
    update: merge,
    delete: (stored) => void (holder[key] = asList(holder[key]).filter((d) => d !== stored)),
  };
}

function embeddedShelf(
  world: World,
  rootKind: string,
  root: Data,
  path: string[],
  kind: string,
): Shelf {
  if (path[0] === "Token")
    return deltaShelf(world, find(root.tokens, "Token", path[1]), path[5], kind);
  if (path[0] === "Item") {
    return {
      ...listShelf(find(root.items, "Item", path[1]), embeddedKey("Item", kind)),
      actor: root,
    };
  }
  if (path[0] === "Region") {
    return listShelf(find(root.regions, "Region", path[1]), embeddedKey("Region", kind));
  }
  if (path.length) throw new Error(`A ${path[0]} holds no ${kind} on the practice table.`);
  const shelf = listShelf(root, embeddedKey(rootKind, kind));
  return rootKind === "Actor" ? { ...shelf, actor: root } : shelf;
}

function deltaShelf(world: World, token: Data, itemId: string | undefined, kind: string): Shelf {
  if (token.actorLink) throw new Error("A linked token has no actor of its own.");
  const delta = asData(token.delta);
  token.delta = delta;
  const actor = applyDelta(find(world.documents.Actor, "Actor", token.actorId), delta);
  if (kind === "Actor") {
    const refuse = (): never => {
      throw new Error("A token's actor comes and goes with its token.");
    };
    const update = (_: Data, changes: Data): void => void merge(delta, changes);
    return { documents: [actor], actor, create: refuse, update, delete: refuse };
  }
  const key = embeddedKey("Actor", itemId ? "Item" : kind);
  const put = (entry: Data): void => {
    const byId = new Map([...asList(delta[key]), entry].map((own) => [own._id, own]));
    delta[key] = [...byId.values()];
  };
  if (itemId) {
    const item = find(actor.items, "Item", itemId);
    const shelf = listShelf(item, embeddedKey("Item", kind));
    return {
      ...shelf,
      actor,
      create: (entry) => (shelf.create(entry), put(item)),
      update: (stored, changes) => (shelf.update(stored, changes), put(item)),
      delete: (stored) => (shelf.delete(stored), put(item)),
    };
  }
  return {
    documents: asList(actor[key]),
    actor,
    create: put,
    update: (stored, changes) => put(merge(stored, changes)),
    delete: ({ _id }) => put({ _id, _tombstone: true }),
  };
}
