import { ActorModel } from "../data/actor-model.ts";
import { localize } from "../host/localize.ts";
import { actorStateOf } from "../play/actors.ts";
import type { TrackerRow, World } from "../rules/core/ruleset.ts";

/** The actions that someone has left, and a word on their state, for the partial `bb.standing`. */
export function standingView(
  model: ActorModel,
  world: World,
): { budget: object[]; notes: string[]; place: TrackerRow["place"] } {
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
