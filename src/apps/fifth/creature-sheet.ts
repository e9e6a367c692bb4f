import { FifthModel } from "../../data/fifth/creature-model.ts";
import { say } from "../../host/say.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import { Fields } from "../sheets/fields.ts";
import { bonusView } from "../sums.ts";
import { template } from "../templates.ts";
import { attackRows } from "./attacks.ts";
import { heldViews, switchViews } from "./conditions.ts";
import { detailsOutline } from "./details.ts";
import { listsView } from "./inventory.ts";
import { abilityViews, rollLists } from "./rolls.ts";
import { FIELD_LABELS, sectionsOf } from "./sections.ts";
import { vitalsView } from "./vitals.ts";

export const FIFTH_PARTIALS = ["fifth/abilities", "fifth/vitals"];

export abstract class FifthSheet extends BladeActorSheet {
  static override PARTS = {
    sheet: { template: template("fifth/creature"), scrollable: [".bb-side", ".bb-scroll"] },
  };

  static override TABS = {
    primary: {
      tabs: ["actions", "skills", "gear", "powers", "details", "notes"].map((id) => ({ id })),
      initial: "actions",
      labelPrefix: "BB.Tab",
    },
  };

  protected abstract readonly unused: string[];

  protected view(editing: boolean): object {
    const model = this.document.system;
    if (!(model instanceof FifthModel)) return {};
    const fields = new Fields(model, this.id, FIELD_LABELS);
    return {
      ...vitalsView(model, fields, editing),
      summary: summaryOf(model),
      levels: [bonusView("FIFTH.Modifier.proficiency", model.stats.proficiency)],
      weaponType: `${model.ruleset.id}Weapon`,
      attacks: attackRows(model),
      abilities: abilityViews(model, fields),
      rolls: rollLists(model, fields, editing),
      timed: heldViews(model),
      switches: switchViews(model),
      gear: listsView(model, this.id, editing, ["Weapon", "Armor", "Gear"]),
      powers: listsView(model, this.id, editing, ["Power"]),
      details: sectionsOf(fields, detailsOutline(model, fields), this.unused),
    };
  }
}

function summaryOf({ stored }: FifthModel): string {
  const { size, species, nature, className, level } = stored;
  const kind = species || say(`FIFTH.Sheet.nature_${nature}`);
  const words = { size: say(`FIFTH.Size.${size}`), kind, className, level };
  return say(className ? "FIFTH.Sheet.summaryWithClass" : "FIFTH.Sheet.summary", words);
}
