import { join } from "node:path";
import { format } from "prettier";
import { valueAt } from "../../src/rules/core/changes.ts";
import { isRecord } from "../../src/rules/core/records.ts";
import type { Ruleset } from "../../src/rules/core/ruleset.ts";
import { english as readEnglish } from "./language.ts";
import { ROOT } from "./project.ts";
import { RULESETS } from "./stored-types.ts";

export const IDS_PAGE = join(ROOT, "docs", "ids.md");

const INTRODUCTION = `# Action and choice ids

These are the ids that [a macro](macros.md) passes as \`action\`, and as the keys of \`choices\` and \`targetChoices\`. An action reads only the choices that its dialog shows. An attack option, such as Rapid Shot, goes by the _Choice id_ of its effect.

\`npm run ids\` writes this page from the rulesets.`;

/** For each game, its heading and the translation keys under which its actions have their names. */
const GAMES: Record<string, { heading: string; names: string[] }> = {
  saga: { heading: "Saga Edition", names: ["SAGA.Action"] },
  "saga-fantasy": { heading: "Saga fantasy", names: ["FANTASY.Action", "SAGA.Action"] },
  sw5e: { heading: "SW5e", names: ["FIFTH.Action"] },
  swurpg: { heading: "SWURPG", names: ["FIFTH.Action"] },
  d6: { heading: "D6", names: ["D6.Action"] },
};

/** The actions whose cards are named after what they use. */
const UNNAMED: Record<string, string> = {
  attack: "Attack with the weapon whose id is `using`",
  skillCheck: "Roll the skill that is `using`",
  abilityCheck: "Roll the ability that is `using`",
  routine: "Make the attacks of a stat block's line",
  expose: "Suffer a hazard",
  switchShields: "Raise or lower a vehicle's shields",
  changePool: "Change hit points or another pool by hand",
  setStep: "Set the step on the condition track",
  setCondition: "Switch the condition that is `using`",
  setDeathSaves: "Set the count of death saves",
  removeEffect: "Remove the timed effect whose place is `using`",
  creatureGone: "End what depended on someone who was deleted",
  resolveSegment: "Roll the next segment",
  askCheck: "Ask the party for a check",
  awardExperience: "Award experience",
  splitCredits: "Split credits",
  give: "Give an item or credits",
  loot: "Take a fallen foe's gear",
  harmOrHeal: "Harm or heal the targets",
};

const english = readEnglish();

function table(heading: string, rows: [string, unknown][]): string {
  const lines = rows
    .toSorted(([a], [b]) => a.localeCompare(b, "en"))
    .map(([id, name]) => `| \`${id}\` | ${String(name)} |`);
  return [`| ${heading} | Name |`, "| - | - |", ...lines].join("\n");
}

function actionsOf({ id: game, actions }: Ruleset): string {
  const { heading = game, names = [] } = GAMES[game] ?? {};
  const rows = Object.keys(actions).map((id): [string, unknown] => {
    const name =
      [...names, "BB.Turn.Action"]
        .map((key) => valueAt(english, [...key.split("."), id]))
        .find((each) => typeof each === "string") ?? UNNAMED[id];
    if (!name)
      throw new Error(`The action "${id}" of ${game} has no name under ${names.join(" or ")}.`);
    return [id, name];
  });
  return `## ${heading}: actions\n\n${table("Action", rows)}`;
}

function choicesUnder(key: string): string {
  const names = valueAt(english, key.split("."));
  const games = RULESETS.filter(({ choiceNames }) => choiceNames.includes(key)).map(
    ({ id }) => GAMES[id]?.heading,
  );
  // A name with a blank to fill belongs to a choice that is made up for one creature or item.
  const rows = Object.entries(isRecord(names) ? names : {}).filter(
    ([, name]) => typeof name === "string" && !name.includes("{"),
  );
  return `## ${games.join(" and ") || "The party's actions"}: choices\n\n${table("Choice", rows)}`;
}

export function idsPage(): Promise<string> {
  const choiceNames = new Set([...RULESETS.flatMap((each) => each.choiceNames), "BB.Party.Choice"]);
  const sections = [...RULESETS.map(actionsOf), ...[...choiceNames].map(choicesUnder)];
  return format([INTRODUCTION, ...sections].join("\n\n"), { parser: "markdown" });
}
