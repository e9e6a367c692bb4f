import { CreatureModel } from "../../data/saga/creature-model.ts";
import { template } from "../templates.ts";
import { tabsOf } from "./layout.ts";
import type { ObjectView } from "./object-view.ts";
import { SagaSheet } from "./saga-sheet.ts";

/** A door, a lock, a wall: what it takes to get through it. */
export class SagaObjectSheet extends SagaSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bb-compact"],
    position: { width: 520, height: 560 },
  };

  static override PARTS = {
    sheet: { template: template("saga/object"), scrollable: [".bb-scroll"] },
  };

  static override TABS = tabsOf("actions", "details", "effects", "notes");

  protected async view(editing: boolean): Promise<Partial<ObjectView>> {
    const { objectView } = await import("./object-view.ts");
    const model = this.document.system;
    return model instanceof CreatureModel ? objectView(model, this.id, editing) : {};
  }
}
