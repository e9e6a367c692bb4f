import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { text } from "../../rules/core/text.ts";
import { hasAbility } from "../../rules/saga/model/derive/basis.ts";
import { isTrained } from "../../rules/saga/model/derive/traits.ts";
import { SKILL_TRAITS, SKILLS } from "../../rules/saga/model/skills.ts";
import { ABILITIES } from "../../rules/saga/model/terms.ts";
import type { Fields, FieldView } from "../sheets/fields.ts";
import { bonusView, scoreView, type SumView } from "../sums.ts";

export interface AbilityScoreView {
  id: string;
  sum: SumView;
  short: string;
  lacking: boolean;
  score: number;
  lead: SumView;
  raised: boolean;
  field: FieldView;
}

export function abilitiesView(
  { stored, stats }: CreatureModel,
  fields: Fields,
): AbilityScoreView[] {
  return ABILITIES.values.map((id) => {
    const sum = bonusView(`SAGA.Ability.${id}`, stats.abilityChecks[id]);
    return {
      id,
      sum,
      short: localize(`SAGA.AbilityShort.${id}`),
      lacking: !hasAbility(stored, id),
      score: stats.scores[id].total,
      lead: scoreView(text("SAGA.Sheet.score", { ability: sum.label }), stats.scores[id]),
      raised: stats.scores[id].total !== stored.abilities[id],
      field: fields.at(`abilities.${id}`, { label: sum.label }),
    };
  });
}

export interface SkillView {
  id: string;
  sum: SumView;
  ability: string;
  trained: boolean;
  fields: FieldView[];
}

export function skillsView({ stats }: CreatureModel, fields: Fields): SkillView[] {
  const skills = SKILLS.values.map((id) => {
    const sum = bonusView(`SAGA.Skill.${id}`, stats.skills[id]);
    const field = (name: string, placeholder?: number): FieldView => {
      const label = localize(`SAGA.Sheet.skill_${name}`, { skill: sum.label });
      return fields.at(`skills.${id}.${name}`, { label, placeholder });
    };
    return {
      id,
      sum,
      ability: localize(`SAGA.AbilityShort.${SKILL_TRAITS[id].ability}`),
      trained: isTrained(stats, id),
      fields: [field("trained"), field("focus"), field("override", stats.skills[id].total)],
    };
  });
  return skills.sort((a, b) => a.sum.label.localeCompare(b.sum.label, game.i18n.lang));
}
