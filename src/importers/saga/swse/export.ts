import { isRecord } from "../../../rules/core/records.ts";
import { type Text, UserError } from "../../../rules/core/text.ts";

/** Each version of the other system stores things differently, so every value is read where it is found. */
export function at(holder: unknown, ...paths: string[]): unknown {
  const found = paths.map((path) =>
    path
      .split(".")
      .reduce(
        (inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined),
        holder,
      ),
  );
  return found.find((value) => value !== undefined && value !== null && value !== "");
}

export function wordsAt(holder: unknown, ...paths: string[]): string {
  const value = at(holder, ...paths);
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean"
    ? String(value).trim()
    : "";
}

/** Reads `2`, `"+2"`, `"12,000"` and `"5 Kilograms"`. */
export function numberIn(value: unknown): number | undefined {
  const digits =
    typeof value === "string" || typeof value === "number"
      ? /^\s?([+-]?\d[\d,]{0,14}(?:\.\d{1,6})?)(?![\dd])/.exec(String(value))?.[1]
      : undefined;
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}

export function numberAt(holder: unknown, ...paths: string[]): number | undefined {
  return paths.map((path) => numberIn(at(holder, path))).find((value) => value !== undefined);
}

/** Lists are sometimes stored as objects keyed "0", "1" and so on. */
export function listAt(holder: unknown, ...paths: string[]): unknown[] {
  return paths.flatMap((path): unknown[] => {
    const value = at(holder, path);
    return Array.isArray(value) ? value : isRecord(value) ? Object.values(value) : [];
  });
}

export interface Keyed {
  key: string;
  value: string;
}

export interface TheirItem {
  id: string;
  type: string;
  name: string;
  system: unknown;
  effects: unknown[];
  changes: Keyed[];
}

export interface TheirActor extends TheirItem {
  img: string;
  items: TheirItem[];
}

export const MOST_ITEMS = 2000;

export function changesOf(holder: unknown, ...paths: string[]): Keyed[] {
  return listAt(holder, ...paths)
    .map((change) => ({ key: wordsAt(change, "key"), value: wordsAt(change, "value") }))
    .filter(({ key }) => key);
}

export function valuesOfKey(items: Pick<TheirItem, "changes">[], ...keys: string[]): string[] {
  return items.flatMap(({ changes }) =>
    changes.filter(({ key }) => keys.includes(key)).map(({ value }) => value),
  );
}

/** Of a key that is repeated, the last counts. */
export function numberOfKey(
  items: Pick<TheirItem, "changes">[],
  ...keys: string[]
): number | undefined {
  return numberIn(valuesOfKey(items, ...keys).at(-1));
}

function readItem(source: unknown): TheirItem {
  const system = at(source, "system", "data");
  return {
    id: wordsAt(source, "_id"),
    type: wordsAt(source, "type"),
    name: wordsAt(source, "name").slice(0, 200) || wordsAt(source, "type") || "?",
    system,
    effects: listAt(source, "effects"),
    changes: changesOf(system, "changes", "attributes"),
  };
}

export function readExport(json: unknown): TheirActor {
  const problem = (key: string, args?: Text["args"]): UserError =>
    new UserError(`SAGA.Import.Problem.${key}`, args);
  const system = wordsAt(
    json,
    "_stats.systemId",
    "flags.exportSource.system",
    "_stats.exportSource.systemId",
  ).slice(0, 60);
  if (Array.isArray(at(json, "entries"))) throw problem("recipe");
  if (system !== "swse")
    throw system
      ? problem(system === "blaster-blade" ? "ownExport" : "otherSystem", { system })
      : problem("notAnExport");
  const actor = readItem(json);
  if (!["character", "npc", "vehicle", "npc-vehicle"].includes(actor.type))
    throw problem("noStatistics", { type: actor.type.slice(0, 60) });
  const items = listAt(json, "items");
  if (items.length > MOST_ITEMS) throw problem("tooManyItems", { most: MOST_ITEMS });
  const name = wordsAt(json, "name") && actor.name;
  return { ...actor, name, img: wordsAt(json, "img"), items: items.map(readItem) };
}
