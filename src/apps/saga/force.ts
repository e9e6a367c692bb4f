import type { CreatureModel } from "../../data/saga/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { suiteOf } from "../../rules/saga/force/suite.ts";
import { hasTrait } from "../../rules/saga/model/derive/traits.ts";
import { itemLists, type ItemListView } from "../sheets/item-lists.ts";
import { byPlace } from "../sorting.ts";
import { bonusView, type SumView } from "../sums.ts";
import { entryView } from "./features.ts";

export function usesTheForce({ gear, stats }: CreatureModel): boolean {
  return hasTrait(stats, "forceSensitive") || gear.some(({ type }) => type === "power");
}

export interface ForceView {
  check: SumView;
  anySpent: boolean;
  tainted: boolean;
  lists: ItemListView[];
}

export function forceView({ stored, gear, stats, parent }: CreatureModel): ForceView {
  const suite = suiteOf({ system: stored, items: gear }).toSorted((a, b) =>
    byPlace(parent)(a.power, b.power),
  );
  return {
    check: bonusView("SAGA.Skill.useTheForce", stats.skills.useTheForce),
    anySpent: suite.some(({ left, uses }) => left < uses),
    tainted: stored.darkSide > 0,
    lists: itemLists(
      suite.map((row) => ({ ...row, type: "power" })),
      ["power"],
      "SAGA.List",
      ({ power, left, uses }) => ({
        ...entryView(power),
        cost: localize(`SAGA.Cost.${power.system.cost}`),
        pips: Array.from({ length: uses }, (_, index) => index < left),
        count: localize("SAGA.Sheet.usesLeft", { left, most: uses }),
        spent: left === 0,
        regainable: left < uses,
      }),
    ),
  };
}
