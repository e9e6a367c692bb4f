import { localize } from "../../host/localize.ts";
import { writeFormula } from "../../rules/core/dice.ts";
import type { Choices } from "../../rules/core/intent.ts";
import { readAmount } from "../../rules/core/party/dealing.ts";
import type { Call, PartyRules } from "../../rules/core/party/rules.ts";
import { orUserError, UserError } from "../../rules/core/text.ts";

/** What a button in a text does: a check with its choices, or with no `check`, damage or healing. */
export interface Command {
  label: string;
  icon: string;
  check?: Call;
  choices: Choices;
}

const LONGEST = 100;

/** Reads the likes of `check perception 15` and `damage 3d6 fire`. Null if it makes no sense in this game. */
export function readCommand(rules: PartyRules, verb: string, typed: string): Command | null {
  if (typed.length > LONGEST) return null;
  const [kind, words] = [verb.toLowerCase(), typed.trim()];
  return kind === "check" || kind === "save"
    ? readCheck(rules, kind === "save", words)
    : readHarm(rules, kind === "heal", words);
}

/** Letters and digits alone, so that "Use the Force" and "useTheForce" are the same. */
function bare(words: string): string {
  return words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function readCheck(rules: PartyRules, isSave: boolean, words: string): Command | null {
  const [, name = "", number] = /^(.*?)(?:[\s,]+(?:dc[\s=:]*)?(\d{1,2}))?$/is.exec(words) ?? [];
  const check = rules
    .checks()
    .filter(({ action }) => (action === "savingThrow") === isSave)
    .find(({ using, label }) => namesOf(using, label).some((each) => bare(each) === bare(name)));
  if (!check) return null;
  const [difficulty, what] = [number ? Number(number) : null, localize(check.label)];
  const label = difficulty === null ? what : localize("BB.Enricher.check", { what, difficulty });
  return { label, icon: "fa-dice-d20", check, choices: { difficulty } };
}

/** Its id, its label, and what the label is of, as "Dexterity" is in "Dexterity save". */
function namesOf(id: string, label: Call["label"]): string[] {
  return [
    id,
    localize(label),
    ...Object.values(label.args ?? {}).map((each) =>
      typeof each === "object" ? localize(each) : "",
    ),
  ].filter(Boolean);
}

function readHarm({ damageTypes }: PartyRules, heals: boolean, words: string): Command | null {
  const [, amount = "", named = ""] = /^(.*?)(?:\s+(\p{L}{3,}))?$/su.exec(words) ?? [];
  const formula = orUserError(() => readAmount(amount));
  const labelOf = (id: string): string => localize(`${damageTypes?.labels}.${id}`);
  const type = damageTypes?.values.find((id) => [id, labelOf(id)].map(bare).includes(bare(named)));
  if (formula instanceof UserError || (named && (heals || !type))) return null;

  const shown = /d$|d\s*\+/i.test(amount) ? amount.toUpperCase() : writeFormula(formula);
  const label = localize(`BB.Enricher.${heals ? "healing" : type ? "typedDamage" : "damage"}`, {
    amount: shown,
    type: type ? labelOf(type) : "",
  });
  // Some games ask for the type by a switch, and others by a list.
  const choices = {
    amount,
    effect: heals ? "healing" : "damage",
    ...(type && { [type]: true, damageType: type }),
  };
  return { label, icon: heals ? "fa-heart" : "fa-burst", choices };
}
