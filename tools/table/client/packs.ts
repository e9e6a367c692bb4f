/** Compendiums, and finding any document by its UUID. */
import {
  asList,
  asText,
  type Data,
  deepClone,
  getProperty,
  setProperty,
} from "../common/objects.ts";
import { isWorldKind, type Manifest } from "../common/protocol.ts";
import { classOf } from "./config.ts";
import { welcome } from "./connection.ts";
import { Collection } from "./data/collection.ts";
import { Adventure } from "./documents/adventure.ts";
import type { TableDocument } from "./documents/document.ts";
import { fetchFile } from "./i18n.ts";
import { strict } from "./strict.ts";
import { fromWorldUuid, me } from "./world.ts";

type Metadata = NonNullable<Manifest["packs"]>[number];

export class Pack {
  readonly collection: string;
  readonly documentName: string;
  readonly title: string;
  readonly metadata: Metadata & { id: string; packageType: string };
  readonly index = new Collection<Data>();
  readonly loaded = new Map<string, TableDocument>();
  private sources?: Promise<Data[]>;
  private readonly indexed = new Set<string>();

  locked = true;

  /** A world's compendium comes with its documents. */
  constructor({ documents, ...metadata }: Metadata & { documents?: Data[] }) {
    this.collection = `${documents ? "world" : welcome.manifest.id}.${metadata.name}`;
    this.metadata = {
      ...metadata,
      id: this.collection,
      packageType: documents ? "world" : "system",
    };
    if (documents) this.sources = Promise.resolve(documents);
    this.documentName = metadata.type;
    this.title = metadata.label;
    for (const entry of documents ?? welcome.packIndexes[metadata.name] ?? []) {
      const uuid = `Compendium.${this.collection}.${metadata.type}.${asText(entry._id)}`;
      this.index.set(asText(entry._id), { ...entry, uuid });
    }
  }

  configure({ locked }: { locked: boolean }): Promise<void> {
    if (this.metadata.packageType !== "world")
      throw new Error("The system's compendiums stay locked on the practice table.");
    this.locked = locked;
    return Promise.resolve();
  }

  get visible(): boolean {
    return me().isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }

  async getIndex(options: Data = {}): Promise<Collection<Data>> {
    const fields = Array.isArray(options.fields) ? options.fields.map(String) : [];
    if (fields.every((field) => this.indexed.has(field))) return this.index;
    for (const source of await this.fetchSources()) {
      const entry = this.index.get(asText(source._id)) ?? {};
      for (const field of fields) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(entry, field, deepClone(value));
      }
    }
    for (const field of fields) this.indexed.add(field);
    return this.index;
  }

  async getDocument(id: string): Promise<TableDocument | undefined> {
    const kind = this.documentName;
    if (!isWorldKind(kind)) throw new Error(`The practice table cannot open a ${kind}.`);

    const source = (await this.fetchSources()).find(({ _id }) => _id === id);
    if (source && !this.loaded.has(id)) {
      this.loaded.set(id, new (classOf(kind))(source, { pack: this.collection }));
    }
    return this.loaded.get(id);
  }

  private fetchSources(): Promise<Data[]> {
    return (this.sources ??= fetchFile(`packs/${this.metadata.name}`).then(async (response) =>
      asList(await response.json()),
    ));
  }

  async getDocuments(): Promise<(TableDocument | Adventure)[]> {
    if (this.documentName === "Adventure")
      return (await this.fetchSources()).map((source) =>
        strict("Adventure", new Adventure(source)),
      );
    const documents = await Promise.all(this.index.map(({ _id }) => this.getDocument(asText(_id))));
    return documents.filter((document) => document !== undefined);
  }
}

export const packs = new Collection<Pack>();
const own = (welcome.world.packs ?? []).map((pack) => ({ ...pack, path: "" }));
for (const pack of [...(welcome.manifest.packs ?? []), ...own].map(
  (metadata) => new Pack(metadata),
)) {
  packs.set(pack.collection, strict(`game.packs.get("${pack.collection}")`, pack));
}

interface PackPlace {
  pack?: Pack;
  id: string;
  childKind?: string;
  childId: string;
}

function parsePackUuid(uuid: string): PackPlace | undefined {
  const [start, scope, name, , id = "", childKind, childId = ""] = uuid.split(".");
  if (start !== "Compendium") return undefined;
  return { pack: packs.get(`${scope}.${name}`), id, childKind, childId };
}

export async function fromUuid(uuid: string | null): Promise<TableDocument | null> {
  const place = uuid ? parsePackUuid(uuid) : undefined;
  if (!place) return uuid ? fromWorldUuid(uuid) : null;
  const found = await place.pack?.getDocument(place.id);
  if (!place.childKind) return found ?? null;
  return found?.getEmbeddedDocument(place.childKind, place.childId) ?? null;
}

/** Gives only the index entry of a compendium document that has not been loaded. */
export function fromUuidSync(uuid: string | null): TableDocument | Data | null {
  const place = uuid ? parsePackUuid(uuid) : undefined;
  if (!place) return uuid ? fromWorldUuid(uuid) : null;
  if (place.childKind) throw new Error(`${uuid} can only be found with fromUuid.`);
  return place.pack?.loaded.get(place.id) ?? place.pack?.index.get(place.id) ?? null;
}
