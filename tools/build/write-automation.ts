import { AUTOMATION_PAGE, automationList, automationPage } from "./automation.ts";
import { write } from "./project.ts";

if (process.argv.includes("--json")) console.log(JSON.stringify(automationList(), null, 2));
else await write(AUTOMATION_PAGE, await automationPage());
