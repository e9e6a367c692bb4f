/** The connected tabs: takes their writes in order of arrival and tells every tab the result. */
import * as v from "valibot";
import type { WebSocket } from "ws";
import { asText, type Data, getProperty } from "../common/objects.ts";
import { tabMessage } from "../common/protocol.ts";
import type { Generation, ServerMessage, TabMessage, World } from "../common/protocol.ts";
import type { SystemPackage } from "./package.ts";
import { write } from "./writes.ts";

interface RoomOptions {
  system: SystemPackage;
  generation: Generation;
  world: World;
  save: () => void;
}

export function openRoom({
  system,
  generation,
  world,
  save,
}: RoomOptions): (tab: WebSocket, user: Data) => void {
  const { manifest } = system;
  const tabs = new Map<WebSocket, string>();
  const send = (tab: WebSocket, message: ServerMessage): void => tab.send(JSON.stringify(message));
  const isActive = (userId: string): boolean => [...tabs.values()].includes(userId);

  function broadcast(message: ServerMessage, except?: WebSocket): void {
    for (const tab of tabs.keys()) if (tab !== except) send(tab, message);
  }

  function store(user: Data, message: Exclude<TabMessage, { is: "emit" }>): ServerMessage {
    if (message.is === "write") return write(world, manifest, user, message.operation);
    // An assistant is taken to lack the permission to change settings.
    if (user.role !== 4)
      throw new Error(`User ${asText(user.name)} lacks permission to update Setting.`);
    world.settings[message.key] = message.value;
    return { is: "setting", key: message.key, value: message.value, userId: asText(user._id) };
  }

  /** An update of a combat says how much time has passed. */
  function passTime(user: Data, message: TabMessage): ServerMessage[] {
    const delta =
      message.is === "write" && getProperty(message.operation.options, "worldTime.delta");
    if (typeof delta !== "number" || delta === 0) return [];
    const value = (world.settings["core.time"] = Number(world.settings["core.time"] ?? 0) + delta);
    return [{ is: "setting", key: "core.time", value, userId: asText(user._id) }];
  }

  function receive(tab: WebSocket, user: Data, message: TabMessage): void {
    if (message.is === "emit") {
      const isRelayed = manifest.socket && message.event === `system.${manifest.id}`;
      if (isRelayed) broadcast({ ...message, userId: asText(user._id) }, tab);
      return;
    }
    try {
      const news = [store(user, message), ...passTime(user, message)];
      save();
      for (const each of news) broadcast(each);
      send(tab, { is: "reply", request: message.request });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      send(tab, { is: "reply", request: message.request, error: reason });
    }
  }

  return function join(tab: WebSocket, user: Data): void {
    const userId = asText(user._id);
    if (!isActive(userId)) broadcast({ is: "presence", userId, active: true });
    tabs.set(tab, userId);
    const packIndexes = Object.fromEntries(
      Object.entries(system.packs).map(([name, entries]) => [name, entries.map(indexEntry)]),
    );
    const activeUserIds = [...tabs.values()];
    send(tab, { is: "welcome", generation, manifest, userId, activeUserIds, world, packIndexes });
    tab.on("message", (bytes: Buffer) => {
      const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), tabMessage), bytes.toString());
      if (parsed.success) receive(tab, user, parsed.output);
      else tab.close(1008, "The table did not understand a message.");
    });
    tab.on("error", () => tab.terminate());
    tab.on("close", () => {
      tabs.delete(tab);
      if (!isActive(userId)) broadcast({ is: "presence", userId, active: false });
    });
  };
}

function indexEntry({ _id, name, img, type, folder, sort }: Data): Data {
  return { _id, name, img, type, folder, sort };
}
