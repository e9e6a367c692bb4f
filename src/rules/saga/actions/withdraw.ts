import { addLine } from "../combat/lines.ts";
import { violationIf } from "../combat/violations.ts";
import { defineAction } from "./define.ts";
import { moving, readSpeed } from "./movement.ts";

export const withdraw = defineAction(
  { icon: "fa-person-walking-arrow-loop-left", cost: "move" },
  (context) => {
    const { actor, form } = context;
    return moving(context, "withdraw", Math.floor(readSpeed(context).speed / 2), (squares) => ({
      violations: violationIf(!form.switch("clearInOne", true), "cannotWithdraw", actor),
      // Only the squares after the first can provoke.
      provokes: squares > 1 && [],
      steps: [addLine("withdraws", { name: actor.name, squares })],
    }));
  },
);
