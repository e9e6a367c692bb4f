import { AUTOMATION_PAGE, automationPage } from "./automation.ts";
import { write } from "./project.ts";

await write(AUTOMATION_PAGE, await automationPage());
