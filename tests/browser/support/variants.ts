import { cp, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { build, mergeConfig } from "vite";
import { inject } from "vitest";
import config from "../../../vite.config.ts";
import { ISOLATED } from "../../../tools/build/isolated.ts";

/** A copy of the built system, for a test to change. */
export async function copyOfSystem() {
  const folder = await mkdtemp(join(inject("scratch"), "variant-"));
  await cp(process.env.SYSTEM_DIR, folder, { recursive: true });
  return folder;
}

/** The system as a later version would be, with one migration more. */
export async function laterVersion() {
  const outDir = await copyOfSystem();
  const later = JSON.stringify(join(import.meta.dirname, "migrations.ts"));
  const transform = (code, id) =>
    id.endsWith("/migrations/list.ts")
      ? `import { LATER } from ${later};\n${code}\nMIGRATIONS.push(...LATER);`
      : null;
  const plugins = [{ name: "later-version", enforce: "pre", transform }];
  await build(mergeConfig(config, { ...ISOLATED, logLevel: "error", plugins, build: { outDir } }));
  return outDir;
}
