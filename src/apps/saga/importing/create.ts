import { isActor, openSheet, writeAll } from "../../../host/documents.ts";
import { localize, notify } from "../../../host/localize.ts";
import { actorSource, type Imported } from "../../../importers/saga/index.ts";
import { Lookup } from "../../../importers/saga/lookup.ts";
import { Rereader } from "../../../importers/saga/rereader.ts";
import { text } from "../../../rules/core/text.ts";
import { openWholeShelf } from "../builder/library.ts";

/** It knows every item of the compendiums and the world that counts, with all of its data. */
export async function openRereader(): Promise<Rereader> {
  return new Rereader(new Lookup(await openWholeShelf(), localize), (html) =>
    foundry.utils.cleanHTML(html),
  );
}

export async function createActors(read: Imported[]): Promise<void> {
  // Blocks that are alike share one draft, and Foundry may change the data that it is given.
  const sources = read.map(({ draft }) => structuredClone(actorSource(draft)));
  const [first, ...rest] = (
    await writeAll(Actor.implementation, "createDocuments", sources)
  ).filter(isActor);
  if (rest.length === 0) await openSheet(first);
  else notify("info", text("SAGA.Import.created", { count: rest.length + 1 }));
}
