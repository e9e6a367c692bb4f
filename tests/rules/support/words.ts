import { english as readEnglish } from "../../../tools/build/language.ts";

const english = readEnglish();

/** A text as an English user reads it. A key or an argument that is missing fails the test. */
export function words({ key, args = {} }) {
  const pattern = key.split(".").reduce((node, part) => node?.[part], english);
  if (typeof pattern !== "string") throw new Error(`No translation for ${key}`);
  return pattern.replace(/{(\w+)}/g, (_, name) => {
    if (!(name in args)) throw new Error(`${key} lacks its argument "${name}"`);
    return typeof args[name] === "object" ? words(args[name]) : args[name];
  });
}
