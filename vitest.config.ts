import { defineConfig } from "vitest/config";

const IN_BROWSER = ["tests/browser/**/*.test.ts", "tests/table/**/*.test.ts"];

export default defineConfig({
  test: {
    // The browser tests mostly wait, so more of them than there are cores can run at once.
    maxWorkers: 3,
    projects: [
      // Without isolation, a worker imports the rules once for all its files.
      {
        test: {
          name: "rules",
          include: ["tests/**/*.test.ts"],
          exclude: IN_BROWSER,
          isolate: false,
        },
      },
      {
        test: {
          name: "browser",
          include: IN_BROWSER,
          // A worker keeps its Chromium, and the packs it has read, from one file to the next.
          isolate: false,
          globalSetup: "tests/build/setup.ts",
          testTimeout: 60_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
