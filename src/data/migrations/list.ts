import { FORMAT_2 } from "./format-2.ts";
import type { Migration } from "./migrate.ts";

/** The first takes stored data from format 1 to 2, the next from 2 to 3, and so on. Only ever add to the end. */
export const MIGRATIONS: Migration[] = [FORMAT_2];
