import { UserError } from "../../rules/core/text.ts";
import type { Creature } from "../../rules/saga/model/creature.ts";
import { type ActorType, Draft } from "./draft.ts";
import { Lookup } from "./lookup.ts";
import { readStatBlocks } from "./statblock/index.ts";
import type { Printed } from "./statblock/printed.ts";
import { importExport } from "./swse/index.ts";

/** In characters. */
export const LONGEST_JSON = 20 * 1024 * 1024;

export interface Imported {
  draft: Draft;
  /** Null for an export. */
  printed: Printed | null;
}

/** The actors in whatever was pasted or picked: stat blocks, or one export of the `swse` system. */
export function readActors(
  input: string,
  lookup: Lookup,
  clean: (html: string) => string,
): Imported[] {
  if (!isJson(input)) return readStatBlocks(input, lookup);
  if (input.length > LONGEST_JSON) throw new UserError("SAGA.Import.Problem.jsonTooLong");
  return [{ draft: importExport(parseJson(unfenced(input)), lookup, clean), printed: null }];
}

/** Wiki markup can start with a bracket or a brace too, but with two of them. */
export function isJson(input: string): boolean {
  return /^\s{0,200}(?:\{\s{0,200}["}]|\[\s{0,200}[{"\]])/.test(unfenced(input));
}

/** A chat message or a note has its JSON in a Markdown code block. */
function unfenced(input: string): string {
  return input.trim().replace(/^```\w{0,10}\s([^]*)```$/, "$1");
}

function parseJson(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    throw new UserError("SAGA.Import.Problem.brokenJson");
  }
}

/** The data for Foundry's `Actor.create`, or for its Import Data. */
export function actorSource({ name, type, creature, items, origins }: Draft): {
  name: string;
  type: ActorType;
  system: Creature;
  items: { system: object }[];
} {
  return {
    name,
    type,
    system: creature,
    items: items.map(({ id, img, ...item }, index) => ({
      ...item,
      _id: id,
      ...(img && { img }),
      sort: (index + 1) * 100_000,
      _stats: { compendiumSource: origins.get(id) ?? null },
    })),
  };
}
