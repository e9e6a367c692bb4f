import { program } from "commander";
import { tableCommand } from "./commands/table.ts";

await program.name("blaster-blade").addCommand(tableCommand).parseAsync();
