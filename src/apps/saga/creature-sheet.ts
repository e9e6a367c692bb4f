import { CreatureModel } from "../../data/saga/creature-model.ts";
import type { Edited } from "../sheets/editing.ts";
import { BUILDING_PARTIALS, BuildingSheet } from "./builder/building-sheet.ts";
import type { CreatureView } from "./creature-view.ts";
import { commitPrintedDamage, CREATURE_PARTS, holdsPrintedDamage, tabsOf } from "./layout.ts";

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
    "effects",
    "notes",
  );

  protected async view(editing: boolean): Promise<Partial<CreatureView>> {
    const { creatureView } = await import("./creature-view.ts");
    const model = this.document.system;
    return model instanceof CreatureModel
      ? creatureView(model, this.id, editing, this.tabGroups.primary)
      : {};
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
