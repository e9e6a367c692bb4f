import { choice, group, list, whole, words } from "../../core/schema.ts";
import { ABILITIES } from "../terms.ts";

/** What was chosen at one level, so that it can be taken back. */
export const levelSchema = group({
  /** The key of the class. */
  class: words(),
  /** As rolled or given, before Constitution. */
  hitPoints: whole(0),
  increases: list(choice(ABILITIES)),
});
