import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, prepare, ROOT } from "./project.js";

/**
 * @param {string} file
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function packagesIn(file) {
  const path = join(ROOT, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** Compares versions and not file dates, which every checkout changes. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export function installPackages() {
  if (isInstalled()) return;
  console.error("Installing packages…");
  if (!prepare("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"])) {
    fail("`npm ci` failed; its messages are above.");
  }
}
