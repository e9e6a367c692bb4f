import { existsSync, readdirSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "vite";
import { isRecord } from "../../src/rules/core/records.ts";
import { drawArt, iconCredits } from "./art.ts";
import { BuildError } from "./errors.ts";
import { checkImagePaths } from "./images.ts";
import { english } from "./language.ts";
import { compilePacks } from "./packs/compile.ts";
import { readPacks } from "./packs/index.ts";
import { MANIFEST, packageFile, readJson, ROOT, write } from "./project.ts";

// No template.json: beside `documentTypes`, it makes Foundry forget the `htmlFields`.
const COPIED = ["system.json", "templates", "assets", "LICENSE", "CREDITS.md", "README.md"];
const GENERATED = ["chunks", "fonts", "icons", "lang", "tokens"];

interface BuildOptions {
  /** Leave alone any pack that a running Foundry has open, where otherwise the build fails. */
  keepOpenPacks?: boolean;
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
  for (const name of COPIED.filter((name) => existsSync(join(ROOT, name)))) {
    await cp(join(ROOT, name), join(out, name), { recursive: true });
  }
  await cp(packageFile("@fontsource-variable/oxanium/LICENSE"), join(out, "fonts", "LICENSE.txt"));
  await write(join(out, "lang", "en.json"), JSON.stringify(english(), null, 2));
  for (const [path, svg] of art) await write(join(out, path), svg);
  await write(join(out, "icons", "CREDITS.md"), iconCredits());

  await build({
    configFile: join(ROOT, "vite.config.ts"),
    logLevel: "warn",
    build: { outDir: out },
  });
  await compilePacks(packs, out, options.keepOpenPacks ?? false);
}

/** The build deletes what it replaces, so it writes only to an empty folder or an earlier build. */
function checkDestination(out: string): void {
  if (!existsSync(out) || readdirSync(out).length === 0) return;
  const file = join(out, "system.json");
  const manifest = existsSync(file) ? readJson(file) : null;
  const isSource = existsSync(join(out, "package.json"));
  if (isRecord(manifest) && manifest.id === MANIFEST.id && !isSource) return;
  throw new BuildError(`${out} holds other files. Build into a new folder named ${MANIFEST.id}.`);
}
