import type { InlineConfig } from "vite";

/**
 * An installed copy lies inside someone else's project, whose settings Vite would search out.
 * Loading a config file would also write a temporary one into `node_modules`.
 */
export const ISOLATED = {
  configFile: false,
  envDir: false,
  css: { postcss: {} },
  // Under `node_modules` our tsconfig.json is ignored, and without this, modules load in another order.
  oxc: { typescript: { onlyRemoveTypeImports: true } },
} satisfies InlineConfig;
