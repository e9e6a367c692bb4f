import { CharacterModel } from "../../data/d6/character-model.ts";
import { say } from "../../host/say.ts";
import { signedCode } from "../../rules/core/die-codes.ts";
import { AFFECTED, effectLabel } from "../../rules/d6/character.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import { Fields } from "../sheets/fields.ts";
import { endOf } from "../sheets/timed.ts";
import { template } from "../templates.ts";
import { attacksOf, attributesOf, gearOf, vitalsOf } from "./views.ts";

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
      tabs: ["skills", "gear", "notes"].map((id) => ({ id })),
      initial: "skills",
      labelPrefix: "BB.Tab",
    },
  };

  protected view(): object {
    const model = this.document.system;
    if (!(model instanceof CharacterModel)) return {};
    const fields = new Fields(model, this.id, "D6.Field");
    return {
      ...vitalsOf(model, fields),
      summary: model.stored.template,
      templateField: fields.at("template"),
      attacks: attacksOf(model),
      attributes: attributesOf(model, fields),
      ownSkills: fields.at("ownSkills"),
      timed: model.stored.timed.map((each, index) => ({
        index,
        label: say(effectLabel(each)),
        details: [`${say(`${AFFECTED.labels}.${each.affects}`)} ${signedCode(each.pips)}`],
        ends: endOf(each),
      })),
      gear: gearOf(model, this.id),
    };
  }
}
