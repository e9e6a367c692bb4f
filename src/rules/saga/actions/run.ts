import { addLine } from "../combat/lines.ts";
import { constantOf } from "../model/derive/adjustments.ts";
import { isLaden } from "../model/derive/load.ts";
import { slowingArmor } from "../model/derive/speed.ts";
import { defineAction } from "./define.ts";
import { moving, readSpeed } from "./movement.ts";

export const runAction = defineAction({ icon: "fa-forward-fast", cost: "full" }, (context) => {
  const { name, stats } = context.actor;
  const burdened = isLaden(stats) || slowingArmor(stats) === "heavyArmor";
  const times = burdened ? 3 : constantOf(stats, "runMultiplier");
  const made = moving(context, "run", readSpeed(context).speed * times, (squares) => ({
    provokes: [],
    steps: [addLine("runs", { name, squares })],
  }));
  return { ...made, steps: [...made.steps, addLine("runEndurance", {})] };
});
