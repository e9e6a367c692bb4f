import { combatantOf, encounterOf } from "../../../core/encounter.ts";
import type { TrackerRow } from "../../../core/ruleset.ts";
import { text, verbatim } from "../../../core/text.ts";
import { conditionName, isOut } from "../../model/creature.ts";
import { memberAt } from "../../model/derive/crew.ts";
import { timedLabel, timedOf } from "../../model/timed.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import { actionsLeft, SWIFTS_NEEDED, swiftsToRecover } from "../action-budget.ts";
import { collect } from "../events.ts";

export function trackerRow(actor: SagaActor, world: SagaWorld): TrackerRow {
  const { system } = actor;
  const encounter = encounterOf(world.encounter, actor.ref);
  // A piloted vehicle spends its pilot's actions.
  const counted =
    encounter && world.settings.countActions && !isOut(system) && !memberAt(actor.stats, "pilot")
      ? encounter
      : null;
  const left = counted ? Object.entries(actionsLeft(actor, counted, world.settings.policy)) : [];
  const waiting = combatantOf(encounter, actor.ref)?.delay === "waiting";
  return {
    budget: left.map(([cost, left]) => ({
      label: text(`SAGA.Cost.${cost}`),
      short: text(`SAGA.CostShort.${cost}`),
      left,
    })),
    notes: [
      ...(system.step > 0 ? [conditionName(system)] : []),
      ...(waiting ? [text("SAGA.Turn.delaying")] : []),
      ...timedOf(system, "moving")
        .filter(({ progress }) => progress > 0)
        .map(({ progress: squares }) => text("SAGA.Turn.squaresLeft", { squares })),
      ...timedOf(system, "readied", "prepaid").map(timedLabel),
      ...system.hazards.map(({ name }) => verbatim(name)),
      ...collect("trackerNotes", { actor, world }),
      ...timedOf(system, "recovering", "recharging", "rerouting").map((each) =>
        text("SAGA.Turn.progress", {
          effect: timedLabel(each),
          progress: each.progress,
          needed: each.kind === "recovering" ? swiftsToRecover(actor) : SWIFTS_NEEDED,
        }),
      ),
    ],
  };
}
