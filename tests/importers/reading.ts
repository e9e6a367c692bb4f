import { featureName } from "../../src/importers/saga/features.ts";
import { readActors } from "../../src/importers/saga/index.ts";
import { valuesOf } from "../../src/importers/saga/statblock/values.ts";
import { ownLookup } from "../../tools/commands/statblock.ts";
import { words } from "../rules/support/words.ts";
import sanitizeHtml from "sanitize-html";

export const lookup = ownLookup();

export const readAll = (input) => readActors(input, lookup, sanitizeHtml);

/** The first actor of the input, with its values and its warnings in words. */
export function read(input) {
  const [{ draft, printed }] = readAll(input);
  return { draft, values: valuesOf(draft, printed), warnings: draft.warnings.map(words) };
}

/** Why the input is refused. */
export function refusal(input) {
  try {
    readAll(input);
  } catch (error) {
    return words(error.reason);
  }
}

export const namesOf = ({ items }, type) =>
  items.filter((item) => item.type === type).map(featureName);
