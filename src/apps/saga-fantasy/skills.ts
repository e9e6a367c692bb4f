import type { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import { localize } from "../../host/localize.ts";
import { signed } from "../../rules/core/text.ts";
import { FANTASY_SKILLS, SKILL_ABILITIES } from "../../rules/saga-fantasy/terms.ts";
import { ABILITIES } from "../../rules/saga/model/terms.ts";
import type { Fields, FieldView } from "../sheets/fields.ts";
import { bonusView, type SumView } from "../sums.ts";

export interface FantasyAbilityView {
  id: string;
  sum: SumView;
  short: string;
  score: string;
  field: FieldView;
}

export function abilityViews(
  { stored, stats }: FantasyModel,
  fields: Fields,
): FantasyAbilityView[] {
  return ABILITIES.values.map((id) => {
    const sum = bonusView(`SAGA.Ability.${id}`, stats.abilityChecks[id]);
    const lost = stored.abilityDamage[id] + stored.abilityDrain[id];
    const label = localize("FANTASY.Sheet.modifierOf", { ability: sum.label });
    return {
      id,
      sum,
      short: localize(`SAGA.AbilityShort.${id}`),
      // There are no scores, so the place of one shows what has been lost.
      score: lost > 0 ? `(${signed(-lost)})` : "",
      field: { ...fields.at(`abilities.${id}`, { label }), value: signed(stored.abilities[id]) },
    };
  });
}

export interface RankView {
  id: string;
  sum: SumView;
  ability: string;
  trained: boolean;
  fields: FieldView[];
}

export function rankViews({ stored, stats }: FantasyModel, fields: Fields): RankView[] {
  const skills = FANTASY_SKILLS.values.map((id) => {
    const sum = bonusView(`${FANTASY_SKILLS.labels}.${id}`, stats.checks[id]);
    return {
      id,
      sum,
      ability: localize(`SAGA.AbilityShort.${SKILL_ABILITIES[id]}`),
      trained: stored.ranks[id] > 0,
      fields: [
        fields.at(`ranks.${id}`, { label: localize("FANTASY.Sheet.ranks", { skill: sum.label }) }),
      ],
    };
  });
  return skills.sort((a, b) => a.sum.label.localeCompare(b.sum.label, game.i18n.lang));
}
