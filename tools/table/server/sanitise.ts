/** Cleans what Foundry's server cleans: message content, and the manifest's htmlFields. */
import sanitizeHtml from "sanitize-html";
import { asList, asText, isData, type Data } from "../common/objects.ts";
import { EMBEDDED, type Manifest } from "../common/protocol.ts";

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "button", "details", "summary"],
  allowedAttributes: {
    "*": ["class", "title", "data-*", "aria-*"],
    a: ["href"],
    img: ["src", "alt", "width", "height"],
    button: ["type"],
  },
};

export function sanitise(manifest: Manifest, kind: string, type: unknown, entry: Data): void {
  if (kind === "ChatMessage") for (const key of ["content", "flavor"]) cleanPath(entry, [key]);
  if (kind === "JournalEntryPage") cleanPath(entry, ["text", "content"]);
  for (const field of manifest.documentTypes?.[kind]?.[asText(type)]?.htmlFields ?? []) {
    cleanPath(entry.system, field.split("."));
  }
  for (const [childKind, key] of EMBEDDED[kind] ?? []) {
    for (const child of asList(entry[key])) sanitise(manifest, childKind, child.type, child);
  }
}

function cleanPath(holder: unknown, [step, ...rest]: string[]): void {
  if (!isData(holder) && !Array.isArray(holder)) return;
  for (const [key, value] of Object.entries<unknown>(holder)) {
    if (step !== "*" && step !== key) continue;
    if (rest.length) cleanPath(value, rest);
    else if (typeof value === "string") Reflect.set(holder, key, sanitizeHtml(value, ALLOWED));
  }
}
