import type { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import { localize } from "../../host/localize.ts";
import { spellsOf } from "../../rules/saga-fantasy/items.ts";
import { currentSize } from "../../rules/saga-fantasy/sizes.ts";
import { attackView, type AttackView } from "../saga/attacks.ts";
import { timedView, type TimedView } from "../saga/timed.ts";
import { Fields, type FieldView, type SectionView } from "../sheets/fields.ts";
import type { ItemListView } from "../sheets/item-lists.ts";
import { bonusView, scoreView, type SumView } from "../sums.ts";
import { fantasyDetails } from "./details.ts";
import { listsView, spellView, type SpellView } from "./inventory.ts";
import { FIELD_LABELS } from "./labels.ts";
import { abilityViews, type FantasyAbilityView, type RankView, rankViews } from "./skills.ts";
import { fantasyVitals, type FantasyVitalsView } from "./vitals.ts";

export interface FantasyCreatureView extends FantasyVitalsView {
  summary: string;
  levels: SumView[];
  weaponType: string;
  attacks: (AttackView | SpellView)[];
  abilities: FantasyAbilityView[];
  abilitiesHint: string;
  baseAttackField: FieldView;
  skillsHint: string;
  skills: RankView[];
  timed: TimedView[];
  gear: ItemListView[];
  features: ItemListView[];
  details: SectionView[];
}

export function creatureView(
  model: FantasyModel,
  appId: string,
  editing: boolean,
): FantasyCreatureView {
  const { stored, stats } = model;
  const fields = new Fields(model, appId, FIELD_LABELS);
  const readied = stats.attacks.filter(({ weapon }) => weapon.system.equipped);
  const kind =
    stored.species ||
    localize(stored.mechanical ? "FANTASY.Sheet.construct" : "SAGA.Nature.living");
  return {
    ...fantasyVitals(model, fields, editing),
    summary: localize("FANTASY.Sheet.summary", {
      size: localize(`SAGA.Size.${currentSize(stored)}`),
      kind,
    }),
    levels: [
      scoreView("SAGA.Stat.level", stats.level),
      bonusView("SAGA.Stat.baseAttack", stats.baseAttack),
      scoreView("FANTASY.Sheet.reach", stats.reach),
    ],
    weaponType: "fantasyWeapon",
    attacks: [
      ...readied.map((attack) => attackView(model, appId, attack)),
      ...spellsOf({ items: model.gear }).map((spell) => spellView(spell, stats)),
    ],
    abilities: abilityViews(model, fields),
    abilitiesHint: "FANTASY.Sheet.abilitiesHint",
    baseAttackField: { ...fields.at("baseAttack"), id: `${appId}-side-baseAttack` },
    skillsHint: "FANTASY.Sheet.skillsHint",
    skills: rankViews(model, fields),
    timed: timedView(model),
    gear: listsView(model, appId, editing, ["fantasyWeapon", "fantasyArmor", "fantasyGear"]),
    features: listsView(model, appId, editing, ["fantasySpell", "fantasyFeat"]),
    details: fantasyDetails(model, fields),
  };
}
