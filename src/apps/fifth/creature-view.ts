import type { FifthModel } from "../../data/fifth/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { Fields, type SectionView } from "../sheets/fields.ts";
import type { ItemListView } from "../sheets/item-lists.ts";
import type { AttackRow } from "../sheets/views.ts";
import { bonusView, type SumView } from "../sums.ts";
import { attackRows } from "./attacks.ts";
import { type HeldView, heldViews, type SwitchView, switchViews } from "./conditions.ts";
import { detailsOutline } from "./details.ts";
import { listsView } from "./inventory.ts";
import { type AbilityView, abilityViews, rollLists, type RollListView } from "./rolls.ts";
import { FIELD_LABELS, sectionsOf } from "./sections.ts";
import { type FifthVitalsView, vitalsView } from "./vitals.ts";

export interface FifthCreatureView extends FifthVitalsView {
  summary: string;
  levels: SumView[];
  weaponType: string;
  attacks: AttackRow[];
  abilities: AbilityView[];
  rolls: RollListView[];
  timed: HeldView[];
  switches: SwitchView[];
  gear: ItemListView[];
  powers: ItemListView[];
  details: SectionView[];
}

export function creatureView(
  model: FifthModel,
  appId: string,
  editing: boolean,
  unused: string[],
): FifthCreatureView {
  const fields = new Fields(model, appId, FIELD_LABELS);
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
    gear: listsView(model, appId, editing, ["Weapon", "Armor", "Gear"]),
    powers: listsView(model, appId, editing, ["Power"]),
    details: sectionsOf(fields, detailsOutline(model, fields), unused),
  };
}

function summaryOf({ stored }: FifthModel): string {
  const { size, species, nature, className, level } = stored;
  const kind = species || localize(`FIFTH.Sheet.nature_${nature}`);
  const words = { size: localize(`FIFTH.Size.${size}`), kind, className, level };
  return localize(className ? "FIFTH.Sheet.summaryWithClass" : "FIFTH.Sheet.summary", words);
}
