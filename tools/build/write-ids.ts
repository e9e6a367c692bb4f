import { IDS_PAGE, idsPage } from "./ids.ts";
import { write } from "./project.ts";

await write(IDS_PAGE, await idsPage());
