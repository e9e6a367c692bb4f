import { CreatureModel } from "../../data/saga/creature-model.ts";
import { say } from "../../host/say.ts";
import { Fields } from "../sheets/fields.ts";
import { template } from "../templates.ts";
import { summaryOf } from "./details.ts";
import { tabsOf } from "./layout.ts";
import { SagaSheet } from "./saga-sheet.ts";
import { hazardsView, timedView } from "./timed.ts";
import { statView, vitalsView } from "./vitals.ts";

/** A door, a lock, a wall: what it takes to get through it. */
export class SagaObjectSheet extends SagaSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bb-compact"],
    position: { width: 520, height: 560 },
  };

  static override PARTS = {
    sheet: { template: template("saga/object"), scrollable: [".bb-scroll"] },
  };

  static override TABS = tabsOf("actions", "details", "notes");

  protected view(editing: boolean): object {
    const model = this.document.system;
    if (!(model instanceof CreatureModel)) return {};
    const fields = new Fields(model, this.id, "SAGA.Field");
    const stats = (...ids: ("reflex" | "threshold" | "breakDc" | "loadLimit")[]): object[] =>
      ids.map((id) => statView(fields, editing, id, model.stats[id]));
    return {
      ...vitalsView(model, model, fields, editing),
      counters: [],
      otherSpeeds: [],
      defenses: stats("reflex", "threshold"),
      figures: stats("breakDc", "loadLimit"),
      summary: summaryOf(model),
      timed: timedView(model),
      hazards: hazardsView(model.stored),
      conditions: [],
      details: [
        fields.section("SAGA.Section.body", [
          "size",
          fields.at("abilities.str", { label: say("SAGA.Ability.str") }),
          "moving",
          "dead",
        ]),
        fields.section("SAGA.Section.protection", ["reductions"]),
      ],
    };
  }
}
