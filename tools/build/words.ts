import { isRecord } from "../../src/rules/core/records.ts";
import type { Text } from "../../src/rules/core/text.ts";
import { english } from "./language.ts";

let words: unknown;

/** A text as an English user reads it. A key or an argument that is missing is an error. */
export function inEnglish({ key, args = {} }: Text): string {
  const pattern = key
    .split(".")
    .reduce((node, part) => (isRecord(node) ? node[part] : undefined), (words ??= english()));
  if (typeof pattern !== "string") throw new Error(`No translation for ${key}`);
  return pattern.replace(/{(\w+)}/g, (_, name: string) => {
    const value = args[name];
    if (value === undefined) throw new Error(`${key} lacks its argument "${name}"`);
    return typeof value === "object" ? inEnglish(value) : String(value);
  });
}
