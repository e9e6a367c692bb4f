import { FifthModel } from "../../data/fifth/creature-model.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import { template } from "../templates.ts";
import type { FifthCreatureView } from "./creature-view.ts";

export const FIFTH_PARTIALS = ["fifth/abilities", "fifth/vitals"];

export abstract class FifthSheet extends BladeActorSheet {
  static override PARTS = {
    sheet: { template: template("fifth/creature"), scrollable: [".bb-side", ".bb-scroll"] },
  };

  static override TABS = {
    primary: {
      tabs: ["actions", "skills", "gear", "powers", "details", "effects", "notes"].map((id) => ({
        id,
      })),
      initial: "actions",
      labelPrefix: "BB.Tab",
    },
  };

  protected abstract readonly unused: string[];

  protected async view(editing: boolean): Promise<Partial<FifthCreatureView>> {
    const { creatureView } = await import("./creature-view.ts");
    const model = this.document.system;
    return model instanceof FifthModel ? creatureView(model, this.id, editing, this.unused) : {};
  }
}
