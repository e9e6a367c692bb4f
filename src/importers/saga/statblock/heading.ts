import { type Size, SIZES } from "../../../rules/saga/model/sizes.ts";
import { Draft } from "../draft.ts";
import { capitalised, mentioned } from "../names.ts";
import { withoutBrackets } from "./brackets.ts";
import { labelName } from "./labels.ts";

/** The line beneath a block's name, such as "Medium Human scout 1/Jedi 7". */
export interface Heading {
  size: Size | undefined;
  /** All that follows the size. */
  description: string;
  sort: "creature" | "vehicle" | "object";
}

const SIZE = new RegExp(`\\b(?:${SIZES.values.join("|")})\\b`, "i");
const VEHICLE =
  /\b(?:vehicle|starfighter|transport|capital ship|station|(?:air)?speeder|walker)\b/i;

export function readHeading(lead: string, crewed: boolean): Heading {
  const flat = lead.slice(0, 400).replaceAll("\n", " ");
  const size = SIZE.exec(flat);
  const description = flat.slice(size ? size.index + size[0].length : 0).trim();
  const levelled = /[a-z] \d/i.test(description);
  return {
    size: mentioned(SIZES, size?.[0] ?? ""),
    description,
    sort:
      crewed || (!levelled && VEHICLE.test(description))
        ? "vehicle"
        : /^object/i.test(description)
          ? "object"
          : "creature",
  };
}

/** Gives the draft the species and the classes of the description. */
export function addCareer(draft: Draft, description: string): void {
  const { lookup, creature } = draft;
  const parts = description
    .replace(/\bnon[- ]heroic/gi, "nonheroic")
    .replace(/\((\w+ \d{1,2})\)/, "$1")
    .split("/");
  let species = "";
  for (const [index, part] of parts.entries()) {
    const [, words, levels, rest = ""] =
      /^(.*?) ?(?<![\w(-])([1-9]\d?)(?![\w-])(.*)$/.exec(part.trim()) ?? [];
    if (!words) {
      if (index === 0) species = part.trim();
      if (index > 0 || /\d(?![a-z]{2})/i.test(part))
        draft.warn("unreadable", labelName("classes"), part);
      continue;
    }
    // The species and the first class run together, and the class is the longest ending that has an entry.
    const all = words.split(" ");
    const known = all.findIndex((_, from) => lookup.find(all.slice(from).join(" "), "class"));
    const cut = index > 0 ? 0 : known < 0 ? all.length - 1 : known;
    if (index === 0) species = all.slice(0, cut).join(" ");
    draft.addNamed("class", all.slice(cut).join(" ")).system.levels = Number(levels);
    if (/\d/.test(rest) || /[a-z]{3}/i.test(withoutBrackets(rest)))
      draft.warn("partly", labelName("classes"), part);
  }

  const bare = withoutBrackets(species).replace(/\b(?:fe)?male\b/i, "");
  const entry = lookup.species(/degree/i.test(species) ? species : bare);
  if (entry) draft.add(entry);
  creature.species = capitalised(species);
  creature.nature = /\bdroid\b/i.test(species) ? "droid" : (entry?.system.nature ?? "living");
}
