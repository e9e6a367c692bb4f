import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import type { ItemListView } from "../sheets/item-lists.ts";
import { bonusView, scoreView, type SumView } from "../sums.ts";
import { attackView, type AttackView, routinesView, type RoutineView } from "./attacks.ts";
import {
  countersView,
  type CounterView,
  experienceView,
  type ExperienceView,
  hitPointsView,
  type HitPointsView,
} from "./counters.ts";
import { detailsView, summaryOf, visionOf } from "./details.ts";
import { featuresView } from "./features.ts";
import { forceView, type ForceView, usesTheForce } from "./force.ts";
import { gearView, loadView, type LoadView } from "./inventory.ts";
import { abilitiesView, type AbilityScoreView, skillsView, type SkillView } from "./skills.ts";
import { hazardsView, type HazardView, timedView, type TimedView } from "./timed.ts";
import { berthView, type BerthView } from "./vehicle-view.ts";
import { vitalsView, type VitalsView } from "./vitals.ts";

export interface CreatureView {
  hp: HitPointsView;
  counters: CounterView[];
  vision: string;
  summary: string;
  levels: SumView[];
  weaponType: string;
  attacks: (AttackView | RoutineView)[];
  abilities: AbilityScoreView[];
  skillsHint: string;
  skills: SkillView[];
  timed: TimedView[];
  hazards: HazardView[];
  berth: BerthView | null;
  load: LoadView;
  gear: ItemListView[];
  experience: ExperienceView | false;
  featureLists: ItemListView[];
  force: ForceView | false;
  hiddenTab: string | false;
  details: SectionView[];
  conditions: VitalsView["conditions"];
}

export function creatureView(
  model: CreatureModel,
  appId: string,
  editing: boolean,
  tab: string | null | undefined,
): CreatureView {
  const { stats } = model;
  const hero = model.parent.type === "character";
  const fields = new Fields(model, appId, ["SAGA.FieldOf.creature", "SAGA.Field"]);
  const readied = stats.attacks.filter(({ weapon }) => weapon.system.equipped);
  const force = usesTheForce(model) || tab === "force";
  return {
    ...vitalsView(model, model, fields, editing),
    hp: hitPointsView(model, fields),
    counters: countersView(model, fields, editing),
    vision: visionOf(model),
    summary: summaryOf(model),
    levels: [
      scoreView("SAGA.Stat.level", stats.level),
      ...(hero ? [] : [scoreView("SAGA.Sheet.challengeLevel", stats.challengeLevel)]),
      bonusView("SAGA.Stat.baseAttack", stats.baseAttack),
      bonusView("SAGA.Stat.grapple", stats.grapple),
    ],
    weaponType: "weapon",
    attacks: [
      ...readied.map((attack) => attackView(model, appId, attack)),
      ...routinesView(model, appId),
    ],
    abilities: abilitiesView(model, fields),
    skillsHint: "SAGA.Sheet.skillsHint",
    skills: skillsView(model, fields),
    timed: timedView(model),
    hazards: hazardsView(model.stored),
    berth: berthView(model),
    load: loadView(model, fields),
    gear: gearView(model, appId, editing),
    experience: hero && experienceView(model, fields),
    featureLists: featuresView(model, appId, editing),
    force: force && forceView(model),
    hiddenTab: !force && "force",
    details: detailsView(model, fields, hero),
  };
}
