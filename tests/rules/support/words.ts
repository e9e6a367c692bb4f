import { withHiddenNames } from "../../../src/rules/core/secrets.ts";
import { inEnglish } from "../../../tools/build/words.ts";

/** A text as a player reads it. */
export function words(text) {
  return withHiddenNames(inEnglish(text), () => inEnglish({ key: "BB.Unseen" }));
}
