import { existsSync, readdirSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { drawArt, iconCredits } from "./art.ts";
import { bundleSystem } from "./bundle.ts";
import { BuildError } from "./errors.ts";
import { checkImagePaths } from "./images.ts";
import { english } from "./language.ts";
import { compilePacks } from "./packs/compile.ts";
import { readPacks } from "./packs/index.ts";
import {
  copyFiles,
  holdsThisSystem,
  MANIFEST,
  packageFile,
  ROOT,
  write,
  filesUnder,
} from "./project.ts";

// No template.json: beside `documentTypes`, it makes Foundry forget the `htmlFields`.
const COPIED = [
  "system.json",
  "assets",
  "docs/images",
  "LICENSE",
  "CHANGELOG.md",
  "CREDITS.md",
  "README.md",
];
const GENERATED = ["chunks", "fonts", "icons", "lang", "templates", "tokens"];

interface BuildOptions {
  /** Leave alone any pack that a running Foundry has open, where otherwise the build fails. */
  keepOpenPacks?: boolean;
  /** Keep back the warnings that only a developer can act on. */
  quiet?: boolean;
}

/** Writes the installable system to `folder`. */
export async function buildSystem(folder: string, options: BuildOptions = {}): Promise<void> {
  const out = resolve(folder);
  checkDestination(out);
  const art = drawArt();
  const packs = readPacks(join(ROOT, "packs"));
  checkImagePaths(art, packs);

  for (const name of [...COPIED, ...GENERATED]) {
    await rm(join(out, name), { recursive: true, force: true });
  }
  for (const name of COPIED) await copyFiles(join(ROOT, name), join(out, name));
  await copyFiles(
    packageFile("@fontsource-variable/oxanium/LICENSE"),
    join(out, "fonts", "LICENSE.txt"),
  );
  await copyTemplates(out);
  await write(join(out, "lang", "en.json"), JSON.stringify(english(), null, 2));
  for (const [path, svg] of art) await write(join(out, path), svg);
  await write(join(out, "icons", "CREDITS.md"), iconCredits());

  await bundleSystem(out, options.quiet ?? false);
  await compilePacks(packs, out, options.keepOpenPacks ?? false);
}

/** Any module can register a helper such as `max`, which would win over `{{max}}` but not over `{{this.max}}`. */
async function copyTemplates(out: string): Promise<void> {
  for (const file of filesUnder(join(ROOT, "templates"))) {
    const safe = readFileSync(file, "utf8").replace(
      /(?<=\{\{~?)(?!(?:else|this)\b)(?=[a-z]\w*~?}})/g,
      "this.",
    );
    await write(join(out, relative(ROOT, file)), safe);
  }
}

/** The build deletes what it replaces, so it writes only to an empty folder or an earlier build. */
function checkDestination(out: string): void {
  if (!existsSync(out) || readdirSync(out).length === 0) return;
  const isSource = existsSync(join(out, "package.json"));
  if (holdsThisSystem(out) && !isSource) return;
  throw new BuildError(`${out} holds other files. Build into a new folder named ${MANIFEST.id}.`);
}
