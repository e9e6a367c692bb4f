import { within } from "../errors.ts";
import { MANIFEST, type Pack } from "../project.ts";
import { buildActor } from "./actors.ts";
import { buildAdventure } from "./adventures.ts";
import type { PackDocument } from "./documents.ts";
import { buildGuide, GUIDES } from "./guides.ts";
import { buildItem } from "./items.ts";
import { placeOf, Sources } from "./sources.ts";

const BUILDERS = { Item: buildItem, Actor: buildActor, Adventure: buildAdventure };

export interface BuiltPack extends Pack {
  entries: { place: string; document: PackDocument }[];
}

/** Turns the sources of the manifest's packs into whole, checked documents. */
export function readPacks(folder: string): BuiltPack[] {
  const sources = new Sources(folder);
  const entriesOf = ({ name, type }: Pack): BuiltPack["entries"] => {
    if (type === "JournalEntry")
      return GUIDES.map((guide) => ({ place: `docs/${guide}.md`, document: buildGuide(guide) }));
    return sources.addressesIn(name).map((address) => {
      const place = placeOf(address);
      return { place, document: within(place, () => BUILDERS[type](sources, address)) };
    });
  };
  return MANIFEST.packs.map((pack) => ({ ...pack, entries: entriesOf(pack) }));
}
