import { join } from "node:path";
import { ROOT, write } from "./project.ts";
import { storedFormat } from "./template.ts";

await write(join(ROOT, "template.json"), `${JSON.stringify(storedFormat(), null, 2)}\n`);
