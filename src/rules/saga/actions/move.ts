import { encounterOf } from "../../core/encounter.ts";
import { readSpots } from "../../core/place.ts";
import { addLine } from "../combat/lines.ts";
import { allowMovement, freshMoveBudget, moveBudgetOf } from "../combat/map/move-budget.ts";
import { hasTrait } from "../model/derive/traits.ts";
import { defineAction } from "./define.ts";
import { dragged } from "./dragged.ts";
import { moveActions, moving, readSpeed } from "./movement.ts";

export const move = defineAction({ icon: "fa-shoe-prints", cost: "move" }, (context) => {
  const { actor, intent } = context;
  const [origin, ...spots] = readSpots(intent.choices.path);
  if (origin) return dragged(context, [origin, ...spots]);
  const { speed } = readSpeed(context);
  return moving(context, "move", speed, (squares) => {
    // Off the map, what is left of a move is of use only to someone who can attack in the middle of it.
    const splits =
      hasTrait(actor.stats, "runningAttack") &&
      encounterOf(context.world.encounter, actor.ref) !== null;
    const before = splits ? moveBudgetOf(actor).left : 0;
    const costs = moveActions(Math.max(1, squares) - before, speed);
    const rest = {
      ...freshMoveBudget("move", Math.max(0, before + costs.length * speed - squares)),
      begun: true,
    };
    return {
      costs,
      provokes: [],
      steps: [
        addLine("moves", { name: actor.name, squares }),
        ...(splits ? [allowMovement(actor.ref, rest)] : []),
      ],
    };
  });
});
