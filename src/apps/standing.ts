import { ActorModel } from "../data/actor-model.ts";
import { say } from "../host/say.ts";
import { fighterOf } from "../play/actors.ts";
import type { Standing, World } from "../rules/core/ruleset.ts";

/** The actions that someone has left, and a word on their state, for the partial `bb.standing`. */
export function standingView(
  model: ActorModel,
  world: World,
): { budget: object[]; notes: string[]; place: Standing["place"] } {
  const { budget, notes, place } = model.rules.standing(fighterOf(model), world);
  return {
    budget: budget.map(({ label, short, left }) => ({
      left,
      short: say(short),
      label: say(left ? "BB.Tracker.left" : "BB.Tracker.spent", { action: label }),
    })),
    place,
    notes: notes.map((each) => say(each)),
  };
}
