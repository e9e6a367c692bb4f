import {
  choice,
  group,
  integer,
  LARGEST_NUMBER,
  list,
  type Stored,
  string,
} from "../../core/schema.ts";
import { ABILITIES } from "./terms.ts";

/** What was chosen at one level, so that it can be taken back. */
export const levelSchema = group({
  /** The key of the class. */
  class: string(),
  /** As rolled or given, before Constitution. */
  hitPoints: integer(0),
  increases: list(choice(ABILITIES)),
  /** The levels that were made by hand before this one, and their hit points before Constitution. */
  earlier: group({ levels: integer(0), hitPoints: integer(0, -LARGEST_NUMBER) }),
  /** The ids of the items that it brought. */
  gained: list(string()),
  /** Everything else that it changed, as JSON. */
  changes: string(),
});
export type Level = Stored<typeof levelSchema>;
