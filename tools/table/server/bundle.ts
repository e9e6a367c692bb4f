/** Bundles the table's page with Vite, once for each state of its source. */
import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ISOLATED } from "../../build/isolated.ts";
import { CACHE } from "../../build/places.ts";

export const TABLE_FOLDER = fileURLToPath(new URL("..", import.meta.url));
const PROJECT_FOLDER = path.join(TABLE_FOLDER, "../..");

let bundle: Promise<string> | undefined;

export function clientBundle(): Promise<string> {
  return (bundle ??= readOrBuild());
}

async function readOrBuild(): Promise<string> {
  const cache = path.join(CACHE, "practice-table");
  const file = path.join(cache, `${hashSources()}.js`);
  if (existsSync(file)) return readFileSync(file, "utf8");
  const code = await buildClient();
  // Test workers may build at the same moment; none must read another's half-written file.
  const draft = path.join(cache, randomUUID());
  mkdirSync(cache, { recursive: true });
  writeFileSync(draft, code);
  renameSync(draft, file);
  return code;
}

function hashSources(): string {
  const hash = createHash("sha256");
  hash.update(readFileSync(path.join(PROJECT_FOLDER, "package.json")));
  for (const file of readdirSync(TABLE_FOLDER, { recursive: true, encoding: "utf8" }).sort()) {
    if (file.endsWith(".ts")) hash.update(file).update(readFileSync(path.join(TABLE_FOLDER, file)));
  }
  return hash.digest("hex").slice(0, 16);
}

async function buildClient(): Promise<string> {
  const { build } = await import("vite");
  const result = await build({
    ...ISOLATED,
    root: TABLE_FOLDER,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      modulePreload: false,
      rolldownOptions: {
        input: path.join(TABLE_FOLDER, "client/main.ts"),
        // Hook names and sheet ids are made from class names.
        output: { keepNames: true },
      },
    },
  });
  if (!("output" in result)) throw new Error("Vite gave no bundle for the practice table.");
  return result.output[0].code;
}
