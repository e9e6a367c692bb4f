import type { TrackerRow } from "../core/ruleset.ts";
import { text } from "../core/text.ts";
import { trackerRow } from "../saga/combat/turn/tracker-row.ts";
import { sagaActor, sagaWorld } from "./border.ts";
import { incapacity, isAsleep } from "./creature.ts";
import { spellsOf } from "./items.ts";
import { hasMark } from "./marks.ts";
import type { FantasyActor, FantasyWorld } from "./types.ts";

export function fantasyStanding(actor: FantasyActor, world: FantasyWorld): TrackerRow {
  const { system } = actor;
  const { budget, notes } = trackerRow(sagaActor(actor), sagaWorld(world));
  const immediate = {
    label: text("FANTASY.Cost.immediate"),
    short: text("FANTASY.Turn.immediate"),
    left: !hasMark(system, "immediateUsed"),
  };
  const hasUse =
    budget.length > 0 && spellsOf(actor).some((spell) => spell.system.cost === "immediate");
  const unable = incapacity(system);
  return {
    budget: hasUse ? [...budget, immediate] : budget,
    notes: [
      ...notes,
      ...(unable ? [unable] : []),
      ...(isAsleep(system) ? [text("FANTASY.Turn.asleep", { hours: system.sleepHours })] : []),
      ...(system.refooting === "declared" ? [text("FANTASY.Refooting.declared")] : []),
    ],
  };
}
