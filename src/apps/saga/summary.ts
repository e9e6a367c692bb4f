import { localize } from "../../host/localize.ts";
import { type Automation, automationOf } from "../../rules/saga/model/automation.ts";
import type { SagaItem } from "../../rules/saga/model/items.ts";
import { describe } from "./describe.ts";

const ICONS: Record<Automation, string> = {
  automatic: "fa-gears",
  partly: "fa-circle-half-stroke",
  reminder: "fa-note-sticky",
};

/** What an item does, and how much of that the system sees to, for `bb.mark` and `bb.gist`. */
export interface Summary {
  automation: Automation;
  icon: string;
  mark: string;
  meaning: string;
  lines: string[];
  reminder: string;
}

/** Null for a talent tree or a hazard, which nobody has, and for equipment that claims to do nothing. */
export function summaryOf(item: SagaItem): Summary | null {
  if (item.type === "tree" || item.type === "hazard") return null;
  const lines = describe(item);
  if (item.type === "equipment" && lines.length === 0 && !item.system.reminder) return null;
  const automation = automationOf(item);
  return {
    automation,
    icon: ICONS[automation],
    mark: localize(`SAGA.Automation.${automation}.name`),
    meaning: localize(`SAGA.Automation.${automation}.hint`),
    lines,
    reminder: item.system.reminder,
  };
}
