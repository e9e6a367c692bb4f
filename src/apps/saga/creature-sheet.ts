import { CreatureModel } from "../../data/saga/creature-model.ts";
import { updateDocument } from "../../play/writes.ts";
import { parseFormula, writeFormula } from "../../rules/core/dice.ts";
import { BladeActorSheet } from "../sheets/actor-sheet.ts";
import type { Edited } from "../sheets/editing.ts";
import { Fields } from "../sheets/fields.ts";
import { bonusView, scoreView } from "../sums.ts";
import { template } from "../templates.ts";
import { attackView } from "./attacks.ts";
import { detailsView, summaryOf } from "./details.ts";
import { listsView } from "./inventory.ts";
import { abilitiesView, skillsView } from "./skills.ts";
import { timedView } from "./timed.ts";
import { vitalsView } from "./vitals.ts";

export const SAGA_PARTIALS = ["saga/attack", "saga/skills", "saga/vitals", "saga/actions"];

export abstract class CreatureSheet extends BladeActorSheet {
  static override PARTS = {
    sheet: { template: template("saga/creature"), scrollable: [".bb-side", ".bb-scroll"] },
  };

  static override TABS = {
    primary: {
      tabs: ["actions", "skills", "gear", "features", "details", "notes"].map((id) => ({ id })),
      initial: "actions",
      labelPrefix: "BB.Tab",
    },
  };

  protected view(editing: boolean): object {
    const model = this.document.system;
    if (!(model instanceof CreatureModel)) return {};
    const { stats } = model;
    const fields = new Fields(model, this.id, "SAGA.Field");
    const readied = stats.attacks.filter(({ weapon }) => weapon.system.equipped);

    return {
      ...vitalsView(model, model, fields, editing),
      summary: summaryOf(model),
      levels: [
        scoreView("SAGA.Stat.level", stats.level),
        bonusView("SAGA.Stat.baseAttack", stats.baseAttack),
        bonusView("SAGA.Stat.grapple", stats.grapple),
      ],
      weaponType: "weapon",
      attacks: readied.map((attack) => attackView(model, this.id, attack)),
      abilities: abilitiesView(model, fields),
      skillsHint: "SAGA.Sheet.skillsHint",
      skills: skillsView(model, fields),
      timed: timedView(model),
      gear: listsView(model, this.id, editing, ["weapon", "armor", "equipment"]),
      features: listsView(model, this.id, editing, ["class", "feat", "talent"]),
      details: detailsView(model, fields),
    };
  }

  /** Damage typed as a book prints it, such as "2d6+3", already has every bonus in it. */
  protected override async commit(document: Edited, control: HTMLElement): Promise<void> {
    if (!(control instanceof HTMLInputElement) || !control.hasAttribute("data-printed-damage")) {
      return super.commit(document, control);
    }
    const { dice, flat } = parseFormula(control.value);
    await updateDocument(document, {
      "system.damage": writeFormula({ dice, flat: 0 }),
      "system.overrides.damage": flat,
    });
  }
}

export class SagaCharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { position: { width: 840, height: 700 } };
}

export class SagaNpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bb-compact"],
    position: { width: 560, height: 660 },
  };
}
