import { note, type Line } from "../../core/lines.ts";
import { text, type Text } from "../../core/text.ts";
import { isLiving, type Creature } from "../creature.ts";
import { panelFor } from "../modifiers.ts";
import { prefaced, setVitals } from "../steps/vitals.ts";
import { LAST_STEP } from "../track.ts";
import type { SagaAction, SagaFighter } from "../types.ts";
import { cannotAct } from "./able.ts";

export const secondWind: SagaAction = {
  plan({ actor, choices }, world) {
    const fighter = world.fighter(actor);
    const { system } = fighter;
    const constitution = isLiving(system) ? system.abilities.con : 0;
    const amount = Math.max(Math.floor(system.hp.max / 4), constitution);
    const secondWind = { today: system.secondWind.today + 1, thisEncounter: true };
    return {
      title: text("SAGA.Action.secondWind"),
      panel: panelFor(choices),
      objections: [...cannotAct(fighter), ...secondWindObjections(fighter)],
      opening: {
        patch: { actor, system: { secondWind } },
        next: [{ type: "heal", actor, amount }],
      },
    };
  },
};

function secondWindObjections({ name, system, stats }: SagaFighter): Text[] {
  const because = (reason: string): Text[] => [text(`SAGA.Objection.${reason}`, { name })];
  if (stats.secondWindsPerDay === 0) return because("notHeroic");
  if (system.secondWind.today >= stats.secondWindsPerDay) return because("windedToday");
  if (system.secondWind.thisEncounter) return because("windedThisEncounter");
  return system.hp.value > system.hp.max / 2 ? because("notHurtEnough") : [];
}

/** Eight unbroken hours. */
export const rest: SagaAction = {
  asks: true,
  plan({ actor, choices }, world) {
    const fighter = world.fighter(actor);
    const { name, system, stats } = fighter;
    const panel = panelFor(choices);
    const newDay = !system.restedToday || panel.switch("newDay");
    const care = panel.number("care", 0, [0, 999]);
    const untreated = panel.switch("untreated");

    const barred = restBarred(system);
    const lines: Line[] = [];
    if (barred) lines.push(note(text(barred, { name }), "warning"));
    else if (!newDay) lines.push(note(text("SAGA.Line.restedToday", { name }), "warning"));
    if (untreated) lines.push(note(text("SAGA.Line.untreated"), "warning"));

    const natural = newDay && !barred ? Math.max(1, stats.level.total) : 0;
    const hp = system.hp.value + natural + (system.dead ? 0 : care);
    // Healing that does not reset the track still wakes the unconscious.
    const woken = hp > system.hp.value ? Math.min(system.step, LAST_STEP - 1) : system.step;
    const step = barred || untreated ? woken : 0;
    const secondWind = { today: newDay ? 0 : system.secondWind.today, thisEncounter: false };
    const outcome = setVitals(fighter, { hp, step }, { restedToday: true, secondWind });
    if (outcome.lines.length === 0) lines.push(note(text("SAGA.Line.noChange")));
    return { title: text("SAGA.Action.rest"), panel, opening: prefaced(lines, outcome) };
  },
};

function restBarred(creature: Creature): string | null {
  if (creature.dead) return "SAGA.Line.pastHealing";
  if (!isLiving(creature)) return "SAGA.Line.needsRepair";
  return creature.persistent.length > 0 ? "SAGA.Line.persistentBlocksRest" : null;
}

export const endEncounter: SagaAction = {
  plan({ actor, choices }, world) {
    const secondWind = { ...world.fighter(actor).system.secondWind, thisEncounter: false };
    return {
      title: text("SAGA.Action.endEncounter"),
      panel: panelFor(choices),
      opening: { patch: { actor, system: { secondWind } } },
    };
  },
};
