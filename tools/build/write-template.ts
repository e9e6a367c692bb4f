import { join } from "node:path";
import { ROOT, write } from "./project.ts";
import { STORED_VALUES, storedValues } from "./stored-values.ts";
import { storedFormat } from "./template.ts";

await write(join(ROOT, "template.json"), `${JSON.stringify(storedFormat(), null, 2)}\n`);
await write(STORED_VALUES, `${JSON.stringify(storedValues(), null, 2)}\n`);
