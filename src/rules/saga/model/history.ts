import { choice, group, LARGEST_NUMBER, list, type Stored, whole, words } from "../../core/schema.ts";
import { ABILITIES } from "./terms.ts";

/** What was chosen at one level, so that it can be taken back. */
export const levelSchema = group({
  /** The key of the class. */
  class: words(),
  /** As rolled or given, before Constitution. */
  hitPoints: whole(0),
  increases: list(choice(ABILITIES)),
  /** The levels that were made by hand before this one, and their hit points before Constitution. */
  earlier: group({ levels: whole(0), hitPoints: whole(0, -LARGEST_NUMBER) }),
  /** The ids of the items that it brought. */
  gained: list(words()),
  /** Everything else that it changed, as JSON. */
  changes: words(),
});
export type Level = Stored<typeof levelSchema>;
