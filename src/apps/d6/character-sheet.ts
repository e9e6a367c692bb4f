import { CharacterModel } from "../../data/d6/character-model.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import { template } from "../templates.ts";
import type { CharacterView } from "./character-view.ts";

export const D6_PARTIALS = ["d6/side", "d6/skills"];

export class D6Sheet extends BladeActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bb-d6-sheet"],
    position: { width: 880, height: 740 },
  };

  static override PARTS = {
    sheet: { template: template("d6/character"), scrollable: [".bb-side", ".bb-scroll"] },
  };

  static override TABS = {
    primary: {
      tabs: ["skills", "gear", "effects", "notes"].map((id) => ({ id })),
      initial: "skills",
      labelPrefix: "BB.Tab",
    },
  };

  protected async view(): Promise<Partial<CharacterView>> {
    const { characterView } = await import("./character-view.ts");
    const model = this.document.system;
    return model instanceof CharacterModel ? characterView(model, this.id) : {};
  }
}
