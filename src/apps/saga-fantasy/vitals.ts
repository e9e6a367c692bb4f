import type { FantasyModel } from "../../data/saga-fantasy/fantasy-model.ts";
import { rulingsFor } from "../../data/settings.ts";
import { localize } from "../../host/localize.ts";
import { hasFailed, incapacity, isAsleep } from "../../rules/saga-fantasy/creature.ts";
import { sagaFantasyModel } from "../../rules/saga-fantasy/model.ts";
import { vitalsView, type VitalsView } from "../saga/vitals.ts";
import type { Fields, FieldView } from "../sheets/fields.ts";

export interface FantasyVitalsView {
  counters: { field: FieldView }[];
  reductions: string[];
  conditions: VitalsView["conditions"];
}

export function fantasyVitals(
  model: FantasyModel,
  fields: Fields,
  editing: boolean,
): FantasyVitalsView {
  const { stored, stats } = model;
  const shared = vitalsView(model, { stored: stats.asSaga.system, stats }, fields, editing);
  const paralyzed = {
    id: "paralyzed",
    label: localize("FANTASY.Condition.paralyzed"),
    active: stored.paralyzed,
    choices: JSON.stringify({ active: !stored.paralyzed }),
  };
  return {
    ...shared,
    counters: rulingsFor(sagaFantasyModel).forcePoints ? shared.counters : [],
    reductions: traitsOf(model),
    conditions: [...shared.conditions, paralyzed],
  };
}

function named(types: string[]): string {
  return types.map((type) => localize(`FANTASY.Damage.${type}`)).join(", ");
}

/** Its protections as a stat block would list them, and what ails it. */
function traitsOf({ stored, stats }: FantasyModel): string[] {
  const { value, suspendedBy, suspendedTurns } = stored.regeneration;
  const regeneration =
    suspendedTurns > 0
      ? "regenerationSuspended"
      : suspendedBy.length > 0
        ? "regenerationUnless"
        : "regeneration";
  const unable = incapacity(stored);
  return [
    ...stored.damageReductions.map(({ value, bypassedBy }) =>
      localize("SAGA.Sheet.reductionBypassed", { value, types: named(bypassedBy) || "–" }),
    ),
    ...stored.energies.map(({ energy, trait, value }) =>
      localize(`FANTASY.Sheet.${trait}`, { energy: named([energy]), value }),
    ),
    ...(value > 0
      ? [localize(`FANTASY.Sheet.${regeneration}`, { value, types: named(suspendedBy) })]
      : []),
    ...(stats.spellResistance
      ? [localize("FANTASY.Sheet.spellResistance", { value: stats.spellResistance.total })]
      : []),
    ...(isAsleep(stored) ? [localize("FANTASY.Turn.asleep", { hours: stored.sleepHours })] : []),
    ...(hasFailed(stored, "wis") ? [localize("FANTASY.Condition.insane")] : []),
    ...(unable ? [localize(unable)] : []),
  ];
}
