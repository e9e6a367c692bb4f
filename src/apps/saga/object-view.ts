import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import { summaryOf } from "./details.ts";
import { hazardsView, type HazardView, timedView, type TimedView } from "./timed.ts";
import { type StatView, statView, vitalsView } from "./vitals.ts";

export interface ObjectView {
  counters: [];
  otherSpeeds: [];
  defenses: StatView[];
  figures: StatView[];
  summary: string;
  timed: TimedView[];
  hazards: HazardView[];
  conditions: [];
  details: SectionView[];
}

export function objectView(model: CreatureModel, appId: string, editing: boolean): ObjectView {
  const fields = new Fields(model, appId, "SAGA.Field");
  const stats = (...ids: ("reflex" | "threshold" | "breakDc" | "loadLimit")[]): StatView[] =>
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
