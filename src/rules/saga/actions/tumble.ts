import type { Step } from "../../core/steps.ts";
import { stopIfDown } from "../combat/attack/opportunity.ts";
import { say } from "../combat/lines.ts";
import { movesOnMap } from "../combat/map/move-budget.ts";
import { readGuards } from "../combat/map/reach.ts";
import { tumblePast } from "../combat/movement/tumble.ts";
import { objectIf } from "../combat/objections.ts";
import { isTrained } from "../model/derive/traits.ts";
import { alsoObjecting, deed } from "./deed.ts";
import { moving, readSpeed } from "./movement.ts";

const TUMBLE_DC = 15;

export const tumble = deed({ cost: "move" }, (doing) => {
  const { actor, world, panel } = doing;
  const { ref, name } = actor;
  const { speed } = readSpeed(doing);
  const check = {
    actor: ref,
    difficulty: panel.number("difficulty", TUMBLE_DC, [0, 99]),
  };
  const made = moving(doing, "tumble", speed, (squares) => ({
    steps: [
      tumblePast({ ...check, guards: readGuards(panel, actor, world, []), squares: 0 }),
      stopIfDown({ actor: ref }),
      say("moves", { name, squares }),
    ],
  }));
  const steps: Step[] = movesOnMap(actor, world)
    ? [tumblePast({ ...check, guards: [], squares: speed })]
    : made.steps;
  return alsoObjecting(
    { ...made, steps },
    ...objectIf(!isTrained(actor.stats, "acrobatics"), "noAcrobatics", actor),
  );
});

