import type { Step } from "../../core/steps.ts";
import { stopIfDown } from "../combat/attack/opportunity.ts";
import { addLine } from "../combat/lines.ts";
import { movesOnMap } from "../combat/map/move-budget.ts";
import { readGuards } from "../combat/map/reach.ts";
import { tumblePast } from "../combat/movement/tumble.ts";
import { violationIf } from "../combat/violations.ts";
import { isTrained } from "../model/derive/traits.ts";
import { defineAction, withViolations } from "./define.ts";
import { moving, readSpeed } from "./movement.ts";

const TUMBLE_DC = 15;

export const tumble = defineAction({ icon: "fa-rotate", cost: "move" }, (context) => {
  const { actor, world, form } = context;
  const { ref, name } = actor;
  const { speed } = readSpeed(context);
  const check = {
    actor: ref,
    difficulty: form.number("difficulty", TUMBLE_DC, [0, 99]),
  };
  const made = moving(context, "tumble", speed, (squares) => ({
    steps: [
      tumblePast({ ...check, guards: readGuards(form, actor, world, []), squares: 0 }),
      stopIfDown({ actor: ref }),
      addLine("moves", { name, squares }),
    ],
  }));
  const steps: Step[] = movesOnMap(actor, world)
    ? [tumblePast({ ...check, guards: [], squares: speed })]
    : made.steps;
  return withViolations(
    { ...made, steps },
    ...violationIf(!isTrained(actor.stats, "acrobatics"), "noAcrobatics", actor),
  );
});
