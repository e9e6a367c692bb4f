/** Where the commands keep things. An installed copy may be read-only, so it uses the user's folders. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { PACKAGE, ROOT } from "./project.ts";

// npm never packs this file.
const isCheckout = existsSync(join(ROOT, "package-lock.json"));
const user = envPaths(PACKAGE.name, { suffix: "" });

export const WORLDS = isCheckout ? join(ROOT, ".table") : user.data;
export const CACHE = isCheckout ? join(ROOT, "node_modules", ".cache", PACKAGE.name) : user.cache;
