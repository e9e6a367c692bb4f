import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { Fields } from "../sheets/fields.ts";
import { bonusView, scoreView } from "../sums.ts";
import { attackView, routinesView } from "./attacks.ts";
import { countersView, experienceView, hitPointsView } from "./counters.ts";
import { detailsView, summaryOf, visionOf } from "./details.ts";
import { featuresView } from "./features.ts";
import { forceView, usesTheForce } from "./force.ts";
import { gearView, loadView } from "./inventory.ts";
import { abilitiesView, skillsView } from "./skills.ts";
import { hazardsView, timedView } from "./timed.ts";
import { berthView } from "./vehicle-view.ts";
import { vitalsView } from "./vitals.ts";

export function creatureView(
  model: CreatureModel,
  appId: string,
  editing: boolean,
  tab: string | null | undefined,
): object {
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
