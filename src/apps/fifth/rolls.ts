import { FifthModel } from "../../data/fifth/creature-model.ts";
import { rulingsFor } from "../../data/settings.ts";
import { localize } from "../../host/localize.ts";
import { signed } from "../../rules/core/text.ts";
import { attemptName } from "../../rules/fifth/steps/tests.ts";
import { ABILITIES } from "../../rules/fifth/terms.ts";
import { Fields, type FieldView } from "../sheets/fields.ts";
import { bonusView, type SumView } from "../sums.ts";

const RANK_ICONS = {
  none: "fa-regular fa-circle",
  proficient: "fa-solid fa-circle",
  expert: "fa-solid fa-star",
};

export interface AbilityView {
  id: string;
  short: string;
  check: string;
  modifier: string;
  save: SumView;
  proficient: boolean;
  field: FieldView;
}

export function abilityViews({ stored, stats }: FifthModel, fields: Fields): AbilityView[] {
  return ABILITIES.values.map((id) => ({
    id,
    short: localize(`FIFTH.AbilityShort.${id}`),
    check: localize(attemptName({ kind: "check", name: id })),
    modifier: signed(stats.modifiers[id]),
    save: bonusView(attemptName({ kind: "save", name: id }), stats.saves[id]),
    proficient: stored.saves[id].proficient,
    field: fields.at(`abilities.${id}`, { label: localize(`FIFTH.Ability.${id}`) }),
  }));
}

export interface RollListView {
  title: string;
  rows: (SaveRow | SkillRow)[];
}

/** Saving throws are rolled from beneath the abilities, and are listed only to be edited. */
export function rollLists(model: FifthModel, fields: Fields, editing: boolean): RollListView[] {
  return [
    ...(editing ? [{ title: localize("FIFTH.Sheet.saves"), rows: saveRows(model, fields) }] : []),
    { title: localize("BB.Tab.skills"), rows: skillRows(model, fields) },
  ];
}

export interface SaveRow {
  id: string;
  sum: SumView;
  fields: FieldView[];
}

function saveRows({ stats }: FifthModel, fields: Fields): SaveRow[] {
  return ABILITIES.values.map((id) => {
    const sum = bonusView(attemptName({ kind: "save", name: id }), stats.saves[id]);
    return { id, sum, fields: inputsOf(fields, `saves.${id}`, "proficient", sum) };
  });
}

export interface SkillRow {
  id: string;
  sum: SumView;
  action: string;
  ability: string;
  icon: string;
  training: string | false;
  fields: FieldView[];
}

function skillRows({ stored, stats, ruleset }: FifthModel, fields: Fields): SkillRow[] {
  const { skills } = rulingsFor(ruleset).edition.terms;
  const rows = Object.entries(stats.skills).map(([id, total]) => {
    const sum = bonusView(`FIFTH.Skill.${id}`, total);
    const rank = stored.skills[id]?.rank ?? "none";
    return {
      id,
      sum,
      action: "skillCheck",
      ability: localize(`FIFTH.AbilityShort.${skills[id]}`),
      icon: RANK_ICONS[rank],
      training: rank !== "none" && localize(`FIFTH.Rank.${rank}`),
      fields: inputsOf(fields, `skills.${id}`, "rank", sum),
    };
  });
  return rows.sort((a, b) => a.sum.label.localeCompare(b.sum.label, game.i18n.lang));
}

function inputsOf(fields: Fields, path: string, training: string, sum: SumView): FieldView[] {
  const name = sum.label;
  return [
    fields.at(`${path}.${training}`, { label: localize("FIFTH.Sheet.trainingIn", { name }) }),
    fields.at(`${path}.override`, {
      label: localize("FIFTH.Sheet.totalOf", { name }),
      placeholder: sum.total,
    }),
  ];
}
