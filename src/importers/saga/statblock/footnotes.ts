const BONUS = "bonus (?:feats?|(?:trained )?skills?)";
/** As in "H- Human bonus Feat or Trained Skill". Its first letter marks the entries that it is about. */
const MARKED = new RegExp(
  `(?<![^\\s])([a-z])(?:\\s?[-:=]\\s?|\\s)(?:[\\w'-]{2,20}\\s){0,2}${BONUS.replaceAll(" ", "\\s")}(?:\\s(?:or|and)\\s(?:bonus\\s)?(?:trained\\s)?(?:skill|feat)s?)?\\.?(?![\\w:])`,
  "gi",
);
/** The same once its star is gone. */
const UNMARKED = new RegExp(
  `(?:^(?:[\\w'-]{2,20} ){0,2}(?=${BONUS}(?: or trained skill)?\\.?$)|(?<!\\b(?:an?|the) )\\bhuman )${BONUS}(?: or trained skill)?(?![\\w:])\\.?`,
  "gim",
);
/** A species' trait. The feat that it grants is also among the feats. */
const GRANTED =
  /\b(?:conditional\s)?bonus\sfeats?\s?\((?:[^()]|\((?:[^()]|\([^()]{0,40}\)){0,60}\)){0,80}\)/gi;

/** Takes the notes about bonus feats out of a block, with their marks, since they look like labels and names. */
export function withoutFootnotes(body: string): { bare: string; traits: string[] } {
  const traits = [...body.matchAll(GRANTED)].map(([trait]) => trait.replaceAll("\n", " "));
  const marks = new Set<string>();
  let bare = body
    .replace(GRANTED, "")
    .replace(MARKED, (whole, mark: string) => {
      // "a Human bonus feat" is prose.
      if (/^a\s/i.test(whole)) return whole;
      marks.add(mark.toUpperCase());
      return "";
    })
    .replace(UNMARKED, "");
  for (const mark of marks)
    bare = bare.replace(new RegExp(`(?:(?<=[a-z\\d)])|(?<=\\S)\\s)${mark}(?![^\\s,;)(])`, "g"), "");
  return { bare: bare.replace(/ {2,}/g, " ").replace(/ ?\n\s*/g, "\n"), traits };
}
