import { say } from "../combat/lines.ts";
import { isLaden } from "../model/derive/load.ts";
import { slowingArmor } from "../model/derive/speed.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { deed } from "./deed.ts";
import { moving, readSpeed } from "./movement.ts";

export const runAction = deed({ cost: "full" }, (doing) => {
  const { name, stats } = doing.actor;
  const burdened = isLaden(stats) || slowingArmor(stats) === "heavyArmor";
  const times = burdened ? 3 : hasTrait(stats, "sprint") ? 5 : 4;
  const made = moving(doing, "run", readSpeed(doing).speed * times, (squares) => ({
    provokes: [],
    steps: [say("runs", { name, squares })],
  }));
  return { ...made, steps: [...made.steps, say("runEndurance", {})] };
});

