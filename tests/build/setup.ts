import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSystem } from "../../tools/build/index.ts";
import { findChromium } from "../../tools/launch/chromium.js";

/** Builds the system once for the browser tests, which find it through SYSTEM_DIR. */
export default async function setup(project) {
  const folder = await mkdtemp(join(tmpdir(), "blaster-blade-"));
  project.provide("scratch", folder);
  process.env.SYSTEM_DIR = join(folder, "system");
  await buildSystem(process.env.SYSTEM_DIR);
  // `npm test` has set this already, but Vitest can be run by itself too.
  process.env.CHROMIUM_PATH ??= (await findChromium()) ?? "";
  return () => rm(folder, { recursive: true, force: true });
}
