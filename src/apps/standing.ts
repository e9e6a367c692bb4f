import { ActorModel } from "../data/actor-model.ts";
import { localize } from "../host/localize.ts";
import { actorStateOf } from "../play/actors.ts";
import type { TrackerRow, World } from "../rules/core/ruleset.ts";

export interface StandingView {
  budget: { short: string; label: string; left: boolean }[];
  notes: string[];
  place: TrackerRow["place"];
}

/** The actions that someone has left, and a word on their state, for the partial `bb.standing`. */
export function standingView(model: ActorModel, world: World): StandingView {
  const { budget, notes, place } = model.rules.trackerRow(actorStateOf(model), world);
  return {
    budget: budget.map(({ label, short, left }) => ({
      left,
      short: localize(short),
      label: localize(left ? "BB.Tracker.left" : "BB.Tracker.spent", { action: label }),
    })),
    place,
    notes: notes.map((each) => localize(each)),
  };
}
