// The scripts in this folder run before anything is installed, so they are plain JavaScript.
import { spawn, spawnSync } from "node:child_process";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..");

/**
 * Runs a preparatory command. It prints to stderr, to keep stdout for the program that follows.
 * @param {string} command
 * @param {string[]} args
 * @returns {boolean} whether it succeeded
 */
export function prepare(command, args) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  return spawnSync(command, args, { cwd: ROOT, shell, stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * Runs Node in this process's place: it gets our signals, and its exit code becomes ours.
 * @param {string[]} args
 */
export function handOver(args) {
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" });
  process.on("SIGINT", () => child.kill("SIGINT"));
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  child.on("exit", (code) => process.exit(code ?? 1));
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
