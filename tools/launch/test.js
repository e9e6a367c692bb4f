import { provideChromium } from "./chromium.js";
import { installPackages } from "./install.js";
import { handOver } from "./project.js";

installPackages();
process.env.CHROMIUM_PATH = await provideChromium();
handOver(["node_modules/vitest/vitest.mjs", "run", ...process.argv.slice(2)]);
