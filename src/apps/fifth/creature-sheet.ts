import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import { template } from "../templates.ts";

export class FifthSheet extends BladeActorSheet {
  static override PARTS = { sheet: { template: template("fifth/creature") } };

  static override TABS = { primary: { tabs: [{ id: "actions" }], initial: "actions" } };

  protected view(): object {
    return {};
  }
}
