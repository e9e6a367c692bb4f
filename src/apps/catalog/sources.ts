import * as v from "valibot";
import { isOfferedPack } from "../../data/chosen-ruleset.ts";
import { SYSTEM_ID } from "../../host/system.ts";

export type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** The system's own compendiums count unless they are switched off, and others once switched on. */
const sourcesSchema = v.object({
  world: v.optional(v.boolean(), true),
  switched: v.optional(v.array(v.string()), []),
});

function sources(): v.InferOutput<typeof sourcesSchema> {
  return v.parse(sourcesSchema, game.settings.get(SYSTEM_ID, "catalog"));
}

export function itemPacks(): Pack[] {
  return game.packs.filter(
    (pack) => pack.documentName === "Item" && pack.visible && isOfferedPack(pack.collection),
  );
}

export function isOwn({ collection }: Pack): boolean {
  return collection.startsWith(`${SYSTEM_ID}.`);
}

export function counts(pack: Pack): boolean {
  return isOwn(pack) !== sources().switched.includes(pack.collection);
}

export function worldCounts(): boolean {
  return sources().world;
}

export async function setSources(world: boolean, counting: string[]): Promise<void> {
  const packs = itemPacks();
  // A module that is switched off for now keeps its place.
  const absent = sources().switched.filter((id) => !packs.some((pack) => pack.collection === id));
  const switched = packs
    .filter((pack) => isOwn(pack) !== counting.includes(pack.collection))
    .map(({ collection }) => collection);
  await game.settings.set(SYSTEM_ID, "catalog", { world, switched: [...absent, ...switched] });
}
