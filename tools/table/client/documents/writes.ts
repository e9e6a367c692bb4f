/** The caller's half of a write: validate, let the system object, and ask the server. */
import { asData, asText, deepClone, DELETE, expandObject, isData } from "../../common/objects.ts";
import { isSame, merge, randomID, type Data } from "../../common/objects.ts";
import { EMBEDDED, type Kind, type Operation } from "../../common/protocol.ts";
import { classOf } from "../config.ts";
import { ask, welcome } from "../connection.ts";
import { DataModel } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { packs } from "../packs.ts";
import { notifications } from "../page/notifications.ts";
import { assertJson } from "../strict.ts";
import { utils } from "../utils.ts";
import { findDocument, me } from "../world.ts";
import type { TableDocument } from "./document.ts";

type Parent = TableDocument | null;
type Entry = Operation["entries"][number];

/** As a value in an update, deletes its key. v14 calls it `_del`. */
export const deletion = Symbol("deletion");

export async function createDocuments(
  kind: Kind,
  parent: Parent,
  list: Data[],
  given: Data,
): Promise<TableDocument[]> {
  const options = { ...given };
  const entries: Entry[] = [];
  for (const item of list) {
    const data = item instanceof DataModel ? item.toObject() : expandObject(item);
    if (!options.keepId) delete data._id;
    const document = validated(() => new (classOf(kind))(data, { parent }));
    if (!document || (await document._preCreate(data, options, me())) === false) continue;
    if (!Hooks.call(`preCreate${kind}`, document, data, options, me().id)) continue;
    entries.push({ ...document.toObject(), _id: document.id ?? randomID() });
  }
  await submit("create", kind, parent, entries, options);
  return entries.flatMap(({ _id }) => findDocument(parent, kind, _id) ?? []);
}

export async function updateDocuments(
  kind: Kind,
  parent: Parent,
  list: Data[],
  given: Data,
): Promise<TableDocument[]> {
  const options = { diff: true, ...given };
  const entries: Entry[] = [];
  const documents: TableDocument[] = [];
  for (const item of list) {
    const document = existing(parent, kind, item._id);
    const changes = expandObject(item);
    if ((await document._preUpdate(changes, options, me())) === false) continue;
    if (!Hooks.call(`preUpdate${kind}`, document, changes, options, me().id)) continue;
    const spelled = spellDeletions(expandObject(changes));
    const { _id, ...changed } =
      validated(() => cleanChanges(document, spelled, options.diff)) ?? {};
    if (!Object.keys(changed).length || !document.allowsUpdate(changed, options)) continue;
    entries.push({ ...changed, _id: asText(_id ?? document.id) });
    documents.push(document);
  }
  await submit("update", kind, parent, entries, options);
  return documents;
}

/** Only this tab learns of it, which is enough for an upgrade. */
export async function updateInPack(
  document: TableDocument,
  collection: string,
  given: Data,
  options: Data,
): Promise<TableDocument | undefined> {
  const pack = packs.get(collection);
  if (!pack || pack.locked) throw new Error(`The compendium ${collection} is locked.`);
  const { documentName: kind, parent } = document;
  if ((await document._preUpdate(given, options, me())) === false) return undefined;
  if (!Hooks.call(`preUpdate${kind}`, document, given, options, me().id)) return undefined;
  const changes = cleanChanges(document, expandObject(given), options.diff !== false);
  const parentUuid = parent && `${parent.documentName}.${parent.id}`;
  const operation = {
    action: "update" as const,
    kind,
    parentUuid,
    pack: pack.metadata.name,
    entries: [{ ...changes, _id: asText(document.id) }],
    options,
  };
  await ask((request) => ({ is: "write", request, operation }));
  document.updateSource(changes);
  return document;
}

export async function deleteDocuments(
  kind: Kind,
  parent: Parent,
  ids: string[],
  given: Data,
): Promise<TableDocument[]> {
  const options = { ...given };
  const documents: TableDocument[] = [];
  for (const document of ids.map((id) => existing(parent, kind, id))) {
    if ((await document._preDelete(options, me())) === false) continue;
    if (Hooks.call(`preDelete${kind}`, document, options, me().id)) documents.push(document);
  }
  const entries = documents.map(({ id }) => ({ _id: asText(id) }));
  await submit("delete", kind, parent, entries, options);
  return documents;
}

async function submit(
  action: Operation["action"],
  kind: Kind,
  parent: Parent,
  entries: Entry[],
  options: Data,
): Promise<void> {
  if (!entries.length) return;
  assertJson(options, "options");
  const operation = { action, kind, parentUuid: parent?.uuid ?? null, entries, options };
  parent?.beforeChildWrite(operation);
  await ask((request) => ({ is: "write", request, operation }));
}

function existing(parent: Parent, kind: Kind, id: unknown): TableDocument {
  const document = findDocument(parent, kind, id);
  if (!document) throw new Error(`The ${kind} ${String(id)} does not exist.`);
  return document;
}

/** As in Foundry, invalid data is reported but does not reject. */
function validated<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    notifications.error(utils.escapeHTML(error instanceof Error ? error.message : String(error)));
    console.error(error);
    return undefined;
  }
}

function spellDeletions(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (key.startsWith("==")) throw new Error(`"${key}" is not on the practice table.`);
    if (key.startsWith(DELETE) && welcome.generation === 14) {
      throw new Error(`"${key}" is deprecated in v14.`);
    }
    if (value === deletion) return [DELETE + key, null];
    return [key, isData(value) ? spellDeletions(value) : value];
  });
  return Object.fromEntries(entries);
}

function cleanChanges(document: TableDocument, changes: Data, onlyDiff: boolean): Data {
  const { documentName: kind, _source: source } = document;
  if (EMBEDDED[kind]?.some(([, key]) => key in changes)) {
    throw new Error(`Change what a ${kind} holds with updateEmbeddedDocuments.`);
  }
  if ("type" in changes && changes.type !== source.type) {
    throw new Error("A document's type cannot change on the practice table.");
  }
  const model = classOf(kind).modelOf(source.type);
  if (model && isData(changes.system)) changes.system = model.migrateCopy(changes.system);
  const next = classOf(kind).cleanData(merge(deepClone(source), changes));
  return pickChanged(changes, source, next, onlyDiff, kind);
}

/** The cleaned values in `next` of the keys that `changes` names. */
function pickChanged(
  changes: Data,
  before: Data,
  next: Data,
  onlyDiff: boolean,
  path: string,
): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const [old, cleaned] = [before[key], next[key]];
    if (value === undefined) continue;
    if (key.startsWith(DELETE)) {
      if (key.slice(DELETE.length) in before) result[key] = null;
    } else if (cleaned === undefined) {
      console.warn(`${path}.${key} is not in the schema, so it was dropped.`);
    } else if (isData(value) && isData(old)) {
      const inner = pickChanged(value, old, asData(cleaned), onlyDiff, `${path}.${key}`);
      if (Object.keys(inner).length) result[key] = inner;
    } else if (!onlyDiff || !isSame(old, cleaned)) {
      result[key] = cleaned;
    }
  }
  return result;
}
