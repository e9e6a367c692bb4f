/** What the server and its tabs say to each other. */
import * as v from "valibot";
import type { Data } from "./objects.ts";

/** Foundry may be served under a prefix, so the table always is: a URL from `/` must fail. */
export const ROUTE_PREFIX = "/table";

/** In the order in which they load, since later kinds refer to earlier ones. */
export const WORLD_KINDS = [
  "User",
  "Actor",
  "Item",
  "Macro",
  "JournalEntry",
  "Scene",
  "Combat",
  "ChatMessage",
] as const;
const EMBEDDED_KINDS = [
  "ActiveEffect",
  "Token",
  "Wall",
  "Level",
  "Region",
  "RegionBehavior",
  "Combatant",
  "JournalEntryPage",
] as const;

export type WorldKind = (typeof WORLD_KINDS)[number];
export type Kind = WorldKind | (typeof EMBEDDED_KINDS)[number];
export type Generation = 13 | 14;

export const isWorldKind = (kind: unknown): kind is WorldKind =>
  WORLD_KINDS.some((k) => k === kind);

/** For each kind of parent, the kinds it holds and the key under which it holds them. */
export const EMBEDDED: Record<string, [Kind, string][]> = {
  Actor: [
    ["Item", "items"],
    ["ActiveEffect", "effects"],
  ],
  Item: [["ActiveEffect", "effects"]],
  JournalEntry: [["JournalEntryPage", "pages"]],
  Scene: [
    ["Token", "tokens"],
    ["Wall", "walls"],
    ["Level", "levels"],
    ["Region", "regions"],
  ],
  Region: [["RegionBehavior", "behaviors"]],
  Combat: [["Combatant", "combatants"]],
};

export function embeddedKey(parent: string, child: string): string {
  const key = EMBEDDED[parent]?.find(([kind]) => kind === child)?.[1];
  if (!key) throw new Error(`A ${parent} holds no ${child} on the practice table.`);
  return key;
}

const data = v.record(v.string(), v.unknown());

const operation = v.object({
  action: v.picklist(["create", "update", "delete"]),
  kind: v.picklist([...WORLD_KINDS, ...EMBEDDED_KINDS]),
  parentUuid: v.nullable(v.string()),
  /** The name of the world's compendium that it is in, if any. */
  pack: v.optional(v.string()),
  entries: v.array(v.looseObject({ _id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)) })),
  options: data,
});
export type Operation = v.InferOutput<typeof operation>;

export const tabMessage = v.variant("is", [
  v.object({ is: v.literal("write"), request: v.string(), operation }),
  v.object({ is: v.literal("setting"), request: v.string(), key: v.string(), value: v.unknown() }),
  v.object({ is: v.literal("emit"), event: v.string(), payload: v.unknown() }),
]);
export type TabMessage = v.InferOutput<typeof tabMessage>;

/** A compendium of the world's own. */
export interface WorldPack {
  name: string;
  label: string;
  type: WorldKind;
  documents: Data[];
}

export interface World {
  documents: Record<WorldKind, Data[]>;
  packs?: WorldPack[];
  settings: Data;
  /** The line that tells a newcomer what to click first. */
  caption: string;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: { name: string; label: string; type: string; path: string; ownership?: Data }[];
  grid?: Data;
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Welcome {
  is: "welcome";
  generation: Generation;
  manifest: Manifest;
  userId: string;
  activeUserIds: string[];
  world: World;
  packIndexes: Record<string, Data[]>;
}

/** A write that has happened, with the whole new source of each world document it touched. */
export interface Written {
  is: "written";
  operation: Operation;
  userId: string;
  rootKind: WorldKind;
  roots: Data[];
  /** In place of its whole scene, the token whose actor was written to. */
  token?: Data;
}

export type ServerMessage =
  | Welcome
  | Written
  | { is: "setting"; key: string; value: unknown; userId: string }
  | { is: "emit"; event: string; payload: unknown; userId: string }
  | { is: "presence"; userId: string; active: boolean }
  | { is: "reply"; request: string; error?: string };

export const USER_KEYS = ["gm", "gm2", "player", "player2", "player3", "player4", "player5"];
export const userIdOf = (key: string): string => key.padEnd(16, "0");
