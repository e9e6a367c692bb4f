import { labelled, type PickOption } from "../../core/action-form.ts";
import { oneOf, options, type Options } from "../../core/schema.ts";
import { text, verbatim } from "../../core/text.ts";
import { has } from "../held.ts";
import type { Attempt } from "../steps/parts.ts";
import { attemptName, contest, readAttempt, testOf } from "../steps/tests.ts";
import { ABILITIES, COSTS, skillsOf, type Terms } from "../terms.ts";
import type { FifthAction, FifthWorld } from "../types.ts";
import { addLine } from "../words.ts";
import { defineAction, DIFFICULTIES, readCheck } from "./define.ts";

function rolling(kind: Attempt["kind"], namesOf: (terms: Terms) => Options<string>): FifthAction {
  return defineAction(
    { cost: "free", targeted: kind === "check" },
    ({ actor, target, intent, world, form }) => {
      const name = oneOf(namesOf(world.settings.edition.terms), intent.using);
      const fear = kind === "save" && has(actor, "shaken") && form.switch("fear");
      const attempt: Attempt = {
        kind,
        actor: actor.ref,
        name,
        choices: intent.choices,
        opponent: target?.ref,
        fear,
      };
      const difficulty = form.optionalNumber("difficulty", DIFFICULTIES);
      readAttempt(attempt, world, form);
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
export const improvise = defineAction(
  { icon: "fa-lightbulb", cost: "action", targeted: true, asks: true },
  (context) => {
    const { actor, target, world, form } = context;
    const what = form.text("what");
    const cost = form.pick(
      "cost",
      labelled(options(COSTS.labels, ["action", "bonus", "reaction", "free"])),
      "action",
    );
    const none = { value: "none", label: text("FIFTH.Line.noRoll") };
    const name = form.pick("check", [none, ...checksIn(world)], "none");
    const made = { costs: [cost], ...(what && { title: verbatim(what) }) };
    if (name === "none") return { ...made, steps: [addLine(actor, "improvises")] };

    const opposed = target ? form.pick("opposedBy", [none, ...checksIn(world)], "none") : "none";
    const difficulty = opposed === "none" ? form.optionalNumber("difficulty", DIFFICULTIES) : null;
    const attempt = readCheck(context, name, target?.ref);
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
  },
);
