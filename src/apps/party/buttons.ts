import { chosenRules } from "../../data/chosen-ruleset.ts";
import { openSheet } from "../../host/documents.ts";
import { localize } from "../../host/localize.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { modelOf } from "../../play/actors.ts";
import type { Card } from "../../play/cards.ts";
import { callOnParty, isAway, shareAmongParty, startLooting } from "../../play/party.ts";
import { perform } from "../../play/perform.ts";
import { callKey } from "../../rules/core/party/asking.ts";
import type { Call } from "../../rules/core/party/rules.ts";
import { isRecord } from "../../rules/core/records.ts";
import { byName } from "../sorting.ts";
import { template } from "../templates.ts";
import { readWhole } from "../typed.ts";

const { DialogV2 } = foundry.applications.api;

/** Does what a button of the party panel says. `hero` is whose row it is on. */
export async function pressPartyButton(
  { dataset }: HTMLElement,
  hero: Actor.Implementation | null,
): Promise<unknown> {
  const rules = chosenRules()?.party;
  switch (dataset.party) {
    case "ask":
      return rules && askEveryone(rules.checks());
    case "rest": {
      const rest = rules?.rests().find(({ action }) => action === dataset.rest);
      return rest && callOnParty(rest);
    }
    case "awardExperience":
    case "splitCredits":
      return shareAmongParty(dataset.party);
    case "give":
      return hero && perform(hero, "give", { targets: [], dialog: true });
    case "loot":
      return hero && startLooting(hero);
    case "away":
      return hero?.setFlag(SYSTEM_ID, "away", !isAway(modelOf(hero)));
    default:
      return openSheet(hero);
  }
}

async function askEveryone(checks: Call[]): Promise<Card | null> {
  const usual = checks.find(({ using }) => using === "perception" || using === "awareness");
  const options = checks
    .map((call) => ({ value: callKey(call), name: localize(call.label), selected: call === usual }))
    .sort(byName);
  const answer: unknown = await DialogV2.input({
    classes: ["bb", "bb-dialog"],
    window: { title: "BB.Party.ask" },
    content: await foundry.applications.handlebars.renderTemplate(template("ask-party"), {
      options,
    }),
    ok: { label: "BB.Party.askNow" },
  });
  if (!isRecord(answer)) return null;
  const call = checks.find((each) => callKey(each) === answer.check);
  if (!call) return null;

  const difficulty = readWhole(
    typeof answer.difficulty === "string" ? answer.difficulty : "",
    localize("BB.Party.difficulty"),
    0,
    99,
  );
  if (answer.secret)
    return callOnParty({ ...call, choices: { ...call.choices, difficulty } }, true);
  return callOnParty({ action: "askCheck", using: callKey(call), choices: { difficulty } });
}
