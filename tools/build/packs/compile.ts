import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { isRecord } from "../../../src/rules/core/records.ts";
import { BuildError } from "../errors.ts";
import { write } from "../project.ts";
import type { PackDocument } from "./documents.ts";
import type { BuiltPack } from "./index.ts";

const COLLECTIONS = {
  Item: "items",
  Actor: "actors",
  Adventure: "adventures",
  JournalEntry: "journal",
};

/** The Foundry CLI skips a document that has no key. */
function keyed(collection: string, document: PackDocument): object {
  const inner = (key: "items" | "pages"): object[] | undefined =>
    document[key]?.map((each) => ({
      ...each,
      _key: `!${collection}.${key}!${document._id}.${each._id}`,
    }));
  return {
    ...document,
    items: inner("items"),
    pages: inner("pages"),
    _key: `!${collection}!${document._id}`,
  };
}

async function compile(pack: BuiltPack, out: string): Promise<void> {
  const staging = await mkdtemp(join(tmpdir(), `${pack.name}-`));
  try {
    for (const { document } of pack.entries) {
      const json = JSON.stringify(keyed(COLLECTIONS[pack.type], document));
      await write(join(staging, `${document._id}.json`), json);
    }
    await compilePack(staging, join(out, pack.path));
  } finally {
    await rm(staging, { recursive: true });
  }
}

/** The CLI does not wait for the database to open, so a held lock surfaces as this. */
function isLocked(error: unknown): boolean {
  return isRecord(error) && error.code === "LEVEL_ITERATOR_NOT_OPEN";
}

export async function compilePacks(
  packs: BuiltPack[],
  out: string,
  keepOpenPacks: boolean,
): Promise<void> {
  for (const pack of packs) {
    try {
      await compile(pack, out);
    } catch (error) {
      if (!isLocked(error)) throw error;
      const message = `${pack.path} cannot be opened. If Foundry is using it, close the world first.`;
      if (!keepOpenPacks) throw new BuildError(message);
      console.warn(message);
    }
  }
}
