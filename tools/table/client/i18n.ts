import { getProperty, expandObject, asData, merge, toText, type Data } from "../common/objects.ts";
import { welcome } from "./connection.ts";

let translations: Data | undefined;

export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} does not exist.`);
  return response;
}

export async function loadTranslations(): Promise<void> {
  const { id, languages = [] } = welcome.manifest;
  const loaded: Data = {};
  for (const { path } of languages.filter(({ lang }) => lang === i18n.lang)) {
    const response = await fetchFile(`systems/${id}/${path}`);
    merge(loaded, expandObject(asData(await response.json())));
  }
  translations = loaded;
}

function lookUp(key: string): unknown {
  if (!translations) throw new Error(`"${key}" was asked for before translations were loaded.`);
  return getProperty(translations, key);
}

export const i18n = {
  lang: "en",
  has: (key: string): boolean => typeof lookUp(key) === "string",
  localize(key: string): string {
    const text = lookUp(key);
    if (typeof text !== "string") throw new Error(`The translation "${key}" is missing.`);
    return text;
  },
  format(key: string, values: Data = {}): string {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (values[name] === undefined) throw new Error(`"${key}" was given no {${name}}.`);
      return toText(values[name]);
    });
  },
};

/** For titles and labels, where Foundry takes either a key or finished text. */
export function label(text: string): string {
  return /^[A-Z][A-Z_]+(\.[\w-]+)+$/.test(text) || i18n.has(text) ? i18n.localize(text) : text;
}
