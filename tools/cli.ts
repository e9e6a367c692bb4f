import { program } from "commander";
import { statblockCommand } from "./commands/statblock.ts";
import { tableCommand } from "./commands/table.ts";

await program
  .name("blaster-blade")
  .addCommand(tableCommand)
  .addCommand(statblockCommand())
  .parseAsync();
