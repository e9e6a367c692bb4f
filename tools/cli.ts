import { program } from "commander";
import { PACKAGE } from "./build/project.ts";
import { runProgram } from "./build/run-program.ts";
import { installCommand } from "./commands/install.ts";
import { statblockCommand } from "./commands/statblock.ts";
import { tableCommand } from "./commands/table.ts";

program
  .name(PACKAGE.name)
  .version(PACKAGE.version)
  .addCommand(tableCommand)
  .addCommand(installCommand)
  .addCommand(statblockCommand());

await runProgram(program);
