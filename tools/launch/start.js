import { installPackages } from "./install.js";
import { handOver } from "./project.js";

installPackages();
handOver(["--import", "tsx", "tools/cli.ts", "table", ...process.argv.slice(2)]);
