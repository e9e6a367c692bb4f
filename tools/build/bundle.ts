import { dirname, relative, resolve, sep } from "node:path";
import { build, type InlineConfig, mergeConfig } from "vite";
import config from "../../vite.config.ts";
import { ISOLATED } from "./isolated.ts";
import { ROOT } from "./project.ts";

/** As it stands, a path in a source map would name the builder's own folders. */
function sourcemapPathTransform(source: string, map: string): string {
  return relative(ROOT, resolve(dirname(map), source)).replaceAll(sep, "/");
}

/** Writes the system's scripts, styles and fonts to `out`. */
export async function bundleSystem(out: string, quiet: boolean): Promise<void> {
  const own: InlineConfig = {
    ...ISOLATED,
    logLevel: quiet ? "error" : "warn",
    build: { outDir: out, rolldownOptions: { output: { sourcemapPathTransform } } },
  };
  await build(mergeConfig(config, own));
}
