import { notify, say } from "../../../host/say.ts";
import { actorSource, type Imported } from "../../../importers/saga/index.ts";
import { Lookup } from "../../../importers/saga/lookup.ts";
import { text } from "../../../rules/core/text.ts";
import { openWholeShelf } from "../builder/library.ts";
import { writeAll, isActor, openSheet } from "../../../host/documents.ts";

/** Every item of the compendiums and the world that counts, with all of its data. */
export async function openLookup(): Promise<Lookup> {
  return new Lookup(await openWholeShelf(), say);
}

export async function createActors(read: Imported[]): Promise<void> {
  const sources = read.map(({ draft }) => actorSource(draft));
  const [first, ...rest] = (
    await writeAll(Actor.implementation, "createDocuments", sources)
  ).filter(isActor);
  if (rest.length === 0) await openSheet(first);
  else notify("info", text("SAGA.Import.created", { count: rest.length + 1 }));
}
