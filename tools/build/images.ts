import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { BuildError } from "./errors.ts";
import type { BuiltPack } from "./packs/index.ts";
import { filesUnder, ROOT } from "./project.ts";
import { RULESETS, STORED_TYPES } from "./stored-types.ts";

const IMAGE_PATH = /\b(?:icons|tokens|assets)\/[\w/-]+\.(?:svg|png|webp|jpe?g)/g;

/** The code puts these paths together from ids, so no search of its text finds them. */
const NAMED_BY_ID = [
  ...RULESETS.flatMap(({ id: ruleset, conditions }) =>
    conditions.map(({ id, icon }) => ({ place: `${ruleset} condition ${id}`, text: icon })),
  ),
  ...Object.values(STORED_TYPES)
    .flat()
    .map(({ type }) => ({ place: `type ${type}`, text: `icons/default/${type}.svg` })),
];

/** Fails on an image that a pack, the code or a template needs and the build does not produce. */
export function checkImagePaths(art: Map<string, string>, packs: BuiltPack[]): void {
  const code = ["src", "templates"]
    .map((folder) => join(ROOT, folder))
    .filter((folder) => existsSync(folder))
    .flatMap(filesUnder)
    .map((file) => ({ place: relative(ROOT, file), text: readFileSync(file, "utf8") }));
  const entries = packs
    .flatMap(({ entries }) => entries)
    .map(({ place, document }) => ({ place, text: JSON.stringify(document) }));

  const problems = [...code, ...NAMED_BY_ID, ...entries].flatMap(({ place, text }) =>
    [...new Set(text.match(IMAGE_PATH))]
      .filter((path) => !art.has(path) && !existsSync(join(ROOT, path)))
      .map((path) => `${place}: the build makes no ${path}. See assets/icons.yaml.`),
  );
  if (problems.length > 0) throw new BuildError(problems.join("\n"));
}
