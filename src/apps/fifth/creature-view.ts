import type { FifthModel } from "../../data/fifth/creature-model.ts";
import { localize } from "../../host/localize.ts";
import { Fields } from "../sheets/fields.ts";
import { bonusView } from "../sums.ts";
import { attackRows } from "./attacks.ts";
import { heldViews, switchViews } from "./conditions.ts";
import { detailsOutline } from "./details.ts";
import { listsView } from "./inventory.ts";
import { abilityViews, rollLists } from "./rolls.ts";
import { FIELD_LABELS, sectionsOf } from "./sections.ts";
import { vitalsView } from "./vitals.ts";

export function creatureView(
  model: FifthModel,
  appId: string,
  editing: boolean,
  unused: string[],
): object {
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
