import { say } from "../combat/lines.ts";
import { objectIf } from "../combat/objections.ts";
import { deed } from "./deed.ts";
import { moving, readSpeed } from "./movement.ts";

export const withdraw = deed({ cost: "move" }, (doing) => {
  const { actor, panel } = doing;
  return moving(doing, "withdraw", Math.floor(readSpeed(doing).speed / 2), (squares) => ({
    objections: objectIf(!panel.switch("clearInOne", true), "cannotWithdraw", actor),
    // Only the squares after the first can provoke.
    provokes: squares > 1 && [],
    steps: [say("withdraws", { name: actor.name, squares })],
  }));
});

