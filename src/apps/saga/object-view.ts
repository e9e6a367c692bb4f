import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { Fields } from "../sheets/fields.ts";
import { summaryOf } from "./details.ts";
import { hazardsView, timedView } from "./timed.ts";
import { statView, vitalsView } from "./vitals.ts";

export function objectView(model: CreatureModel, appId: string, editing: boolean): object {
  const fields = new Fields(model, appId, "SAGA.Field");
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
        fields.at("abilities.str", { label: localize("SAGA.Ability.str") }),
        "moving",
        "dead",
      ]),
      fields.section("SAGA.Section.protection", ["reductions"]),
    ],
  };
}
