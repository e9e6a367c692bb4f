import { createHash } from "node:crypto";
import { MANIFEST } from "../project.ts";

export interface PackDocument {
  _id: string;
  name: string;
  /** An actor's items and a journal's pages are entries of their own in the database. */
  items?: { _id: string }[];
  pages?: { _id: string }[];
}

/** The same in every build, so that links from a world to a compendium survive an update. */
export function idOf(address: string): string {
  return createHash("sha256").update(address).digest("hex").slice(0, 16);
}

export function uuidOf(documentName: string, address: string): string {
  const [pack] = address.split("/");
  return `Compendium.${MANIFEST.id}.${pack}.${documentName}.${idOf(address)}`;
}

/** The fields that every document has. */
interface Basics {
  _id: string;
  folder: null;
  sort: number;
  flags: object;
  _stats: object;
}

export function basics(address: string, compendiumSource: string | null = null): Basics {
  const _stats = {
    // Foundry refuses data from a later build than its own.
    coreVersion: MANIFEST.compatibility.minimum,
    systemId: MANIFEST.id,
    systemVersion: MANIFEST.version,
    createdTime: null,
    modifiedTime: null,
    lastModifiedBy: null,
    compendiumSource,
    duplicateSource: null,
  };
  return { _id: idOf(address), folder: null, sort: 0, flags: {}, _stats };
}
