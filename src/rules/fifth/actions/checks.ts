import { labelled, type PickOption } from "../../core/panel.ts";
import { oneOf, options, type Options } from "../../core/schema.ts";
import { text, verbatim } from "../../core/text.ts";
import { has } from "../held.ts";
import type { Attempt } from "../steps/parts.ts";
import { attemptName, readAttempt, testOf, contest } from "../steps/tests.ts";
import { ABILITIES, COSTS, skillsOf, type Terms } from "../terms.ts";
import type { FifthAction, FifthWorld } from "../types.ts";
import { say } from "../words.ts";
import { deed, DIFFICULTIES, readCheck } from "./deed.ts";

function rolling(kind: Attempt["kind"], namesOf: (terms: Terms) => Options<string>): FifthAction {
  return deed(
    { cost: "free", targeted: kind === "check" },
    ({ actor, target, intent, world, panel }) => {
      const name = oneOf(namesOf(world.settings.edition.terms), intent.using);
      const fear = kind === "save" && has(actor, "shaken") && panel.switch("fear");
      const attempt: Attempt = {
        kind,
        actor: actor.ref,
        name,
        choices: intent.choices,
        opponent: target?.ref,
        fear,
      };
      const difficulty = panel.optionalNumber("difficulty", DIFFICULTIES);
      readAttempt(attempt, world, panel);
      return { title: attemptName(attempt), steps: [testOf(attempt, difficulty)] };
    },
  );
}

export const skillCheck = rolling("check", skillsOf);
export const abilityCheck = rolling("check", () => ABILITIES);
export const savingThrow = rolling("save", () => ABILITIES);

function checksIn({ settings }: FifthWorld): PickOption[] {
  const names = [...Object.keys(settings.edition.terms.skills), ...ABILITIES.values];
  return names.map((name) => ({ value: name, label: attemptName({ kind: "check", name }) }));
}

/** Anything that the rules do not list: the GM names its cost, and a DC or the target's check. */
export const improvise = deed({ cost: "action", targeted: true, asks: true }, (doing) => {
  const { actor, target, world, panel } = doing;
  const what = panel.text("what");
  const cost = panel.pick(
    "cost",
    labelled(options(COSTS.labels, ["action", "bonus", "reaction", "free"])),
    "action",
  );
  const none = { value: "none", label: text("FIFTH.Line.noRoll") };
  const name = panel.pick("check", [none, ...checksIn(world)], "none");
  const made = { costs: [cost], ...(what && { title: verbatim(what) }) };
  if (name === "none") return { ...made, steps: [say(actor, "improvises")] };

  const opposed = target ? panel.pick("opposedBy", [none, ...checksIn(world)], "none") : "none";
  const difficulty = opposed === "none" ? panel.optionalNumber("difficulty", DIFFICULTIES) : null;
  const attempt = readCheck(doing, name, target?.ref);
  if (!target || opposed === "none") return { ...made, steps: [testOf(attempt, difficulty)] };
  return {
    ...made,
    steps: [
      contest({
        attempt,
        resistance: { kind: "check", actor: target.ref, name: opposed },
        onWin: [],
      }),
    ],
  };
});
