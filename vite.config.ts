import { defineConfig } from "vite";

const CLASS_NAMES = { class: true, function: false };

export default defineConfig({
  root: import.meta.dirname,
  // Foundry may be served under a route prefix, where an absolute URL would miss.
  base: "./",
  publicDir: false,
  build: {
    target: "es2023",
    // For older browsers light-dark() is rewritten in a way that ignores Foundry's colour scheme.
    cssTarget: ["chrome123", "firefox128", "safari18"],
    sourcemap: true,
    emptyOutDir: false,
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY.md" },
    reportCompressedSize: false,
    // A test holds the size of what loads at start-up.
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: { main: "src/main.ts", styles: "styles/main.css" },
      output: {
        // Foundry builds sheet ids and hook names from class names.
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES } },
        entryFileNames: "[name].mjs",
        chunkFileNames: "chunks/[name].mjs",
        assetFileNames: ({ names }) =>
          names.some((name) => name.endsWith(".css")) ? "main.css" : "fonts/[name][extname]",
      },
    },
  },
});
