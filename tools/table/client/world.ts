/** This tab's copy of the world. */
import { asData, asText } from "../common/objects.ts";
import { isWorldKind, type WorldKind } from "../common/protocol.ts";
import { classOf } from "./config.ts";
import { query, welcome } from "./connection.ts";
import { Collection } from "./data/collection.ts";
import type { Actor, Item } from "./documents/actor.ts";
import type { Combat } from "./documents/combat.ts";
import type { TableDocument } from "./documents/document.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { ChatMessage } from "./documents/message.ts";
import type { Scene } from "./documents/scene.ts";
import type { Macro, User } from "./documents/user.ts";
import { Pack } from "./packs.ts";

class Users extends Collection<User> {
  get activeGM(): User | null {
    return (
      this.filter((user) => user.isGM && user.active).sort((a, b) => b.role - a.role)[0] ?? null
    );
  }
}

class Scenes extends Collection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return query.get("canvas") === "off" ? undefined : this.active;
  }
  get current(): Scene | undefined {
    return this.active;
  }
}

class Combats extends Collection<Combat> {
  get viewed(): Combat | null {
    const here = this.filter(({ scene }) => !scene || scene === world.scenes.current);
    return here.findLast((combat) => combat.active) ?? here[0] ?? null;
  }
  get active(): Combat | undefined {
    return this.viewed?.active ? this.viewed : undefined;
  }
}

class Actors extends Collection<Actor> {
  async importFromCompendium(pack: Pack, id: string): Promise<unknown> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`${pack.collection} has no entry ${id}.`);
    return importCopy(original);
  }
}

/** A compendium's entry as a new document of the world, which remembers where it came from. */
export function importCopy(original: TableDocument): Promise<unknown> {
  const source = original.toObject();
  const _stats = { ...asData(source._stats), compendiumSource: original.uuid };
  return classOf(original.documentName).create({ ...source, _stats });
}

export const world = {
  users: new Users(),
  actors: new Actors(),
  items: new Collection<Item>(),
  macros: new Collection<Macro>(),
  journal: new Collection<JournalEntry>(),
  scenes: new Scenes(),
  combats: new Combats(),
  messages: new Collection<ChatMessage>(),
};

export const byKind: Record<WorldKind, Collection<TableDocument>> = {
  User: world.users,
  Actor: world.actors,
  Item: world.items,
  Macro: world.macros,
  JournalEntry: world.journal,
  Scene: world.scenes,
  Combat: world.combats,
  ChatMessage: world.messages,
};

/** The user at this tab. */
export function me(): User {
  const user = world.users.get(welcome.userId);
  if (!user) throw new Error("There is no user yet.");
  return user;
}

/** A document by kind and id: in the world, or else inside `parent`. */
export function findDocument(
  parent: TableDocument | null,
  kind: string,
  id: unknown,
): TableDocument | undefined {
  if (parent) return parent.getEmbeddedDocument(kind, asText(id));
  return isWorldKind(kind) ? byKind[kind].get(asText(id)) : undefined;
}

export function fromWorldUuid(uuid: string): TableDocument | null {
  const parts = uuid.split(".");
  let found: TableDocument | null = null;
  while (parts.length) {
    const [kind = "", id] = parts.splice(0, 2);
    found = findDocument(found, kind, id) ?? null;
    if (!found) return null;
  }
  return found;
}

/** What the page has yet to redraw: a kind of document, or only the map's selection. */
export const stale = new Set<WorldKind | "selection" | "all">();
export const changes = new EventTarget();

export function announceChange(what: WorldKind | "selection" | "all" = "all"): void {
  stale.add(what);
  changes.dispatchEvent(new Event("change"));
}
