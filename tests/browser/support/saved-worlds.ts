import { readFileSync } from "node:fs";

/** A v13 world as a release of this format saved it. These files never change. */
export const savedWorld = (format) =>
  JSON.parse(readFileSync(new URL(`../../worlds/format-${format}.json`, import.meta.url), "utf8"));
