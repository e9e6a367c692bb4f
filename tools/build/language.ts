import { join } from "node:path";
import { isRecord } from "../../src/rules/core/records.ts";
import { BuildError } from "./errors.ts";
import { filesUnder, readJson, ROOT } from "./project.ts";

/** Every English word: the shared ones in `en.json`, and those of each subject under `en/`. */
export function english(): unknown {
  const files = [join(ROOT, "lang", "en.json"), ...filesUnder(join(ROOT, "lang", "en")).sort()];
  return files.map(readJson).reduce((all, part) => merged(all, part, []));
}

function merged(a: unknown, b: unknown, path: string[]): unknown {
  if (a === undefined || b === undefined) return a ?? b;
  if (!isRecord(a) || !isRecord(b)) throw new BuildError(`lang/ has ${path.join(".")} twice.`);
  const keys = Object.keys({ ...a, ...b });
  return Object.fromEntries(keys.map((key) => [key, merged(a[key], b[key], [...path, key])]));
}
