/** A table in a process of its own, for a test to kill. It prints its address. */
import { startTable } from "../../tools/table/server/index.ts";

const [system = "", worldFile] = process.argv.slice(2);
console.log((await startTable({ system, worldFile })).url);
