import { CreatureModel } from "../../data/saga/creature-model.ts";
import type { Edited } from "../sheets/editing.ts";
import { Fields } from "../sheets/fields.ts";
import { bonusView, scoreView } from "../sums.ts";
import { attackView, routinesView } from "./attacks.ts";
import { BUILDING_PARTIALS, BuildingSheet } from "./builder/building-sheet.ts";
import { countersView, experienceView, hitPointsView } from "./counters.ts";
import { detailsView, summaryOf, visionOf } from "./details.ts";
import { featuresView } from "./features.ts";
import { forceView, usesTheForce } from "./force.ts";
import { gearView, loadView } from "./inventory.ts";
import { commitPrintedDamage, CREATURE_PARTS, holdsPrintedDamage, tabsOf } from "./layout.ts";
import { abilitiesView, skillsView } from "./skills.ts";
import { hazardsView, timedView } from "./timed.ts";
import { berthView } from "./vehicle-view.ts";
import { vitalsView } from "./vitals.ts";

export const SAGA_PARTIALS = [
  "saga/actions",
  "saga/attack",
  "saga/feature",
  "saga/features",
  "saga/force",
  "saga/gauge",
  "saga/gear",
  "saga/hazards",
  "saga/skills",
  "saga/uses",
  "saga/vitals",
  ...BUILDING_PARTIALS,
];

abstract class CreatureSheet extends BuildingSheet {
  static override PARTS = CREATURE_PARTS;
  static override TABS = tabsOf(
    "actions",
    "skills",
    "gear",
    "features",
    "force",
    "details",
    "notes",
  );

  protected view(editing: boolean): object {
    const model = this.document.system;
    if (!(model instanceof CreatureModel)) return {};
    const { stats } = model;
    const hero = this.document.type === "character";
    const fields = new Fields(model, this.id, ["SAGA.FieldOf.creature", "SAGA.Field"]);
    const readied = stats.attacks.filter(({ weapon }) => weapon.system.equipped);
    const force = usesTheForce(model) || this.tabGroups.primary === "force";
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
        ...readied.map((attack) => attackView(model, this.id, attack)),
        ...routinesView(model, this.id),
      ],
      abilities: abilitiesView(model, fields),
      skillsHint: "SAGA.Sheet.skillsHint",
      skills: skillsView(model, fields),
      timed: timedView(model),
      hazards: hazardsView(model.stored),
      berth: berthView(model),
      load: loadView(model, fields),
      gear: gearView(model, this.id, editing),
      experience: hero && experienceView(model, fields),
      featureLists: featuresView(model, this.id, editing),
      force: force && forceView(model),
      hiddenTab: !force && "force",
      details: detailsView(model, fields, hero),
    };
  }

  protected override commit(document: Edited, control: HTMLElement): Promise<void> {
    return holdsPrintedDamage(control)
      ? commitPrintedDamage(document, control.value)
      : super.commit(document, control);
  }
}

export class SagaCharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { position: { width: 860, height: 720 } };
}

export class SagaNpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bb-compact"],
    position: { width: 580, height: 680 },
  };
}
