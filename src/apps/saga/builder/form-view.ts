import { localize } from "../../../host/localize.ts";
import { signed, text } from "../../../rules/core/text.ts";
import { bodyKindOf, DROID_SIZES, LOCOMOTIONS } from "../../../rules/saga/building/body.ts";
import type { Plan } from "../../../rules/saga/building/plan.ts";
import {
  allotmentOf,
  BEAST_INTELLIGENCE,
  METHODS,
  POINT_COSTS,
  pointsSpent,
  poolOfScores,
} from "../../../rules/saga/building/scores.ts";
import { averageOf, type Stage } from "../../../rules/saga/building/stages.ts";
import { hasAbility } from "../../../rules/saga/model/derive/basis.ts";
import { type Size, SIZES } from "../../../rules/saga/model/sizes.ts";
import { ABILITIES, type Ability, APPENDAGES } from "../../../rules/saga/model/terms.ts";
import { box, type Control, menu } from "./controls.ts";

/** A step that is filled in rather than picked from a list. */
export interface FormView {
  controls?: Control[];
  scores?: (Control & { total: string })[];
  ticks?: { value: string; label: string; note: string; checked: boolean; disabled: boolean }[];
  buttons?: { action: string; label: string }[];
  note?: string;
}

const abilityName = (ability: Ability): string => `${ABILITIES.labels}.${ability}`;

function scoreWithModifier({ after: { basis } }: Plan, ability: Ability): string {
  return `${basis.scores[ability].total} (${signed(basis.abilities[ability])})`;
}

function abilitiesForm(plan: Plan): FormView {
  const { draft, after } = plan;
  const allotment = allotmentOf(draft);
  const { method, scores } = draft;
  const pool = poolOfScores(draft);
  const priced = (score: number): string =>
    localize("SAGA.Build.costs", {
      score,
      points: text("SAGA.Build.points", { count: POINT_COSTS.get(score) ?? 0 }),
    });
  const control = (ability: Ability): Control => {
    const plain = box(`scores.${ability}`, abilityName(ability), scores[ability]);
    const among = (values: number[], label: (score: number) => string): Control => ({
      ...plain,
      options: [...new Set(values)].map((value) => ({
        value,
        label: label(value),
        selected: value === scores[ability],
      })),
    });
    if (!allotment.abilities.includes(ability)) return among(BEAST_INTELLIGENCE, String);
    if (method === "points") return among([...POINT_COSTS.keys()], priced);
    return method === "typed" ? plain : among(pool, String);
  };
  const unrolled = method === "rolled" && pool.length === 0;
  const spent = { spent: pointsSpent(scores, allotment), points: allotment.points };
  return {
    controls: [menu("method", "SAGA.Build.method", METHODS, method)],
    buttons:
      method === "rolled"
        ? [{ action: "rollScores", label: localize("SAGA.Build.rollScores") }]
        : [],
    scores: ABILITIES.values
      .filter((ability) => !unrolled && hasAbility(after.creature, ability))
      .map((ability) => ({ ...control(ability), total: scoreWithModifier(plan, ability) })),
    note: method === "points" ? localize("SAGA.Build.spent", spent) : pool.join(", "),
  };
}

function bodyForm(plan: Plan): FormView {
  const { draft, first, after } = plan;
  const { size, locomotion, appendage, speed, naturalArmor } = draft.body;
  const armor = box("naturalArmor", "SAGA.Build.naturalArmor", naturalArmor);
  const sizes = (values: readonly Size[]): Control =>
    menu("size", "SAGA.Build.size", { labels: SIZES.labels, values }, size);
  if (bodyKindOf(draft, first) === "beast") {
    return {
      controls: first
        ? [sizes(SIZES.values), box("speed", "SAGA.Build.speed", speed), armor]
        : [armor],
    };
  }
  return {
    controls: [
      sizes(DROID_SIZES),
      menu("locomotion", "SAGA.Build.locomotion", LOCOMOTIONS, locomotion),
      menu("appendage", "SAGA.Build.appendage", APPENDAGES, appendage),
    ],
    note: draft.class
      ? localize("SAGA.Build.droidBody", {
          str: scoreWithModifier(plan, "str"),
          dex: scoreWithModifier(plan, "dex"),
          speed: after.creature.speeds.land,
        })
      : "",
  };
}

function increasesForm(plan: Plan): FormView {
  const { draft, owed, after } = plan;
  const ticks = ABILITIES.values
    .filter((ability) => hasAbility(after.creature, ability))
    .map((value) => {
      const checked = draft.increases.includes(value);
      const disabled = !checked && draft.increases.length >= owed.increases;
      return {
        value,
        label: localize(abilityName(value)),
        note: scoreWithModifier(plan, value),
        checked,
        disabled,
      };
    });
  return { ticks };
}

function languagesForm({ draft, owed, after }: Plan): FormView {
  const controls = Array.from({ length: owed.languages }, (_, index) => ({
    name: `languages.${index}`,
    label: localize("SAGA.Build.language", { number: index + 1 }),
    value: draft.languages[index] ?? "",
  }));
  return { controls, note: after.creature.languages.join(", ") };
}

function hitPointsForm({ draft }: Plan): FormView {
  const die = draft.class?.system.hitDie ?? 1;
  return {
    controls: [box("hitPoints", "SAGA.Build.hitPoints", draft.hitPoints)],
    buttons: [
      { action: "rollHitPoints", label: localize("SAGA.Build.roll", { dice: `d${die}` }) },
      { action: "takeAverage", label: localize("SAGA.Build.average", { average: averageOf(die) }) },
    ],
  };
}

function creditsForm({ draft }: Plan): FormView {
  const { dice = "", times = 0 } = draft.class?.system.credits ?? {};
  const destiny = {
    ...box("destiny", "SAGA.Build.destiny", draft.destiny),
    hint: localize("SAGA.Build.destinyHint"),
  };
  return {
    controls: [
      box("credits", "SAGA.Build.credits", draft.credits),
      ...(draft.class?.system.destinyPoints ? [destiny] : []),
    ],
    buttons: dice
      ? [
          {
            action: "rollCredits",
            label: localize("SAGA.Build.roll", { dice: `${dice} × ${times}` }),
          },
        ]
      : [],
  };
}

export const FORMS: Partial<Record<Stage, (plan: Plan) => FormView>> = {
  abilities: abilitiesForm,
  body: bodyForm,
  increases: increasesForm,
  languages: languagesForm,
  hitPoints: hitPointsForm,
  credits: creditsForm,
};
