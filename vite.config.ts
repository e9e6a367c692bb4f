import { defineConfig } from "vite";

const CLASS_NAMES = { class: true, function: false };

export default defineConfig({
  root: import.meta.dirname,
  // Foundry may be served under a route prefix, where an absolute URL would miss.
  base: "./",
  publicDir: false,
  plugins: [
    {
      // The rest have names that change with their contents, so no cache can mix two versions, and
      // none imports this file, which a host may load under another address.
      name: "loader",
      generateBundle(_, bundle) {
        const system = Object.values(bundle).find(({ name }) => name === "system");
        this.emitFile({
          type: "asset",
          fileName: "main.mjs",
          source: `import "./${system?.fileName}";\n`,
        });
      },
    },
  ],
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
      input: { system: "src/main.ts", styles: "styles/main.css" },
      output: {
        // Foundry builds sheet ids and hook names from class names.
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES } },
        entryFileNames: "chunks/[name]-[hash].mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        assetFileNames: ({ names }) =>
          names.some((name) => name.endsWith(".css")) ? "main.css" : "fonts/[name][extname]",
      },
    },
  },
});
