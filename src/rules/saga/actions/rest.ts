import { type Line, note } from "../../core/lines.ts";
import { text } from "../../core/text.ts";
import { afterEncounter } from "../../core/timed.ts";
import { afterEnding } from "../activations/endings.ts";
import { delayedBlows } from "../attack/delay-damage.ts";
import { failingRigs } from "../checks/mechanics/steps.ts";
import { type Creature, hasPersistentCondition, isLiving } from "../creature.ts";
import { hasTrait } from "../derive/traits.ts";
import { forcePointsAfterEncounter } from "../force-points.ts";
import { panelFor } from "../modifiers.ts";
import { prefaced, setVitals } from "../steps/vitals.ts";
import { without } from "../timed.ts";
import { LAST_STEP } from "../track.ts";
import type { SagaAction, SagaFighter, SagaOutcome, SagaWorld } from "../types.ts";

/** Eight unbroken hours. */
export const rest: SagaAction = {
  asks: true,
  plan({ actor, choices }, world) {
    const fighter = world.fighter(actor);
    const { system } = fighter;
    const panel = panelFor(choices);
    const newDay = !system.restedToday || panel.switch("newDay");
    const care = panel.number("care", 0, [0, 999]);
    const untreated = panel.switch("untreated");
    return {
      title: text("SAGA.Action.rest"),
      panel,
      opening: nightsRest(fighter, { newDay, care, untreated }, world),
    };
  },
};

export function nightsRest(
  fighter: SagaFighter,
  { newDay, care, untreated }: { newDay: boolean; care: number; untreated: boolean },
  world: SagaWorld,
): SagaOutcome {
  const { name, stats } = fighter;
  const system = { ...fighter.system, timed: without(fighter.system, "afterRage") };

  // The eight hours that mend an injury do nothing else, unless the GM has ruled that they do.
  const mended = world.settings.injuredRestHeals ? { ...system, injured: false } : system;
  const barred = restBarred(mended);
  const lines: Line[] = [];
  if (barred) lines.push(note(text(barred, { name }), "warning"));
  else if (!newDay) lines.push(note(text("SAGA.Line.restedToday", { name }), "warning"));
  if (untreated) lines.push(note(text("SAGA.Line.untreated"), "warning"));

  const pace = hasTrait(stats, "fastHealing") ? 2 : 1;
  const natural = newDay && !barred ? Math.max(1, stats.level.total) * pace : 0;
  const hp = system.hp.value + natural + (system.dead || !isLiving(system) ? 0 : care);
  // Healing that does not reset the track still wakes the unconscious.
  const woken = hp > system.hp.value ? Math.min(system.step, LAST_STEP - 1) : system.step;
  const step = barred || untreated ? woken : 0;
  const secondWind = { today: newDay ? 0 : system.secondWind.today, thisEncounter: false };
  const { forcePoints, ...force } = forcePointsAfterEncounter(fighter);
  const outcome = setVitals(
    fighter,
    { hp, step },
    {
      restedToday: !barred || !newDay,
      injured: false,
      timed: system.timed,
      secondWind,
      forcePoints,
      used: system.used.filter(({ per }) => per === "day" && !newDay),
    },
  );
  if (system.injured) lines.push(note(text("SAGA.Line.mended", { name }), "success"));
  else if (outcome.lines.length === 0) lines.push(note(text("SAGA.Line.noChange")));
  return prefaced([...lines, ...force.lines], outcome);
}

function restBarred(creature: Creature): string | null {
  if (creature.dead) return isLiving(creature) ? "SAGA.Line.pastHealing" : "SAGA.Line.pastRepair";
  if (!isLiving(creature)) return "SAGA.Line.needsRepair";
  return hasPersistentCondition(creature) ? "SAGA.Line.persistentBlocksRest" : null;
}

/** Brings back what comes back each encounter, and ends what lasts no longer than one. */
export const endEncounter: SagaAction = {
  plan({ actor, choices }, world) {
    const fighter = world.fighter(actor);
    const { system } = fighter;
    const { forcePoints, lines } = forcePointsAfterEncounter(fighter);
    const secondWind = { ...system.secondWind, thisEncounter: false };
    const lasting = afterEncounter(system.timed);
    const used = system.used.filter(({ per }) => per === "day");
    return {
      title: text("SAGA.Action.endEncounter"),
      panel: panelFor(choices),
      opening: {
        lines: [note(text("SAGA.Line.encounterOver")), ...lines],
        next: [
          ...afterEnding(
            actor,
            system.timed.filter((each) => !lasting.includes(each)),
          ),
          ...failingRigs(fighter),
          ...delayedBlows(actor, system.timed),
        ],
        patch: {
          actor,
          system: {
            secondWind,
            forcePoints,
            timed: lasting,
            used,
            spent: [],
            bonusHitPoints: 0,
            flatFooted: false,
          },
        },
      },
    };
  },
};
