import { clockFor } from "../../core/clock.ts";
import { readSpots } from "../../core/place.ts";
import { say } from "../combat/lines.ts";
import { allowanceOf, allowMovement, freshAllowance } from "../combat/map/move-budget.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { deed } from "./deed.ts";
import { dragged } from "./dragged.ts";
import { moveActions, moving, readSpeed } from "./movement.ts";

export const move = deed({ cost: "move" }, (doing) => {
  const { actor, intent } = doing;
  const [origin, ...spots] = readSpots(intent.choices.path);
  if (origin) return dragged(doing, [origin, ...spots]);
  const { speed } = readSpeed(doing);
  return moving(doing, "move", speed, (squares) => {
    // Off the map, what is left of a move is of use only to someone who can attack in the middle of it.
    const splits =
      hasTrait(actor.stats, "runningAttack") && clockFor(doing.world.clock, actor.ref) !== null;
    const before = splits ? allowanceOf(actor).left : 0;
    const costs = moveActions(Math.max(1, squares) - before, speed);
    const rest = {
      ...freshAllowance("move", Math.max(0, before + costs.length * speed - squares)),
      begun: true,
    };
    return {
      costs,
      provokes: [],
      steps: [
        say("moves", { name: actor.name, squares }),
        ...(splits ? [allowMovement(actor.ref, rest)] : []),
      ],
    };
  });
});

