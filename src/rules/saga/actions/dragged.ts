import { spotOf, type Spot } from "../../core/place.ts";
import { total } from "../../core/records.ts";
import { Problem } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { allowanceOf, allowMovement } from "../map/allowance.ts";
import { routeAlong } from "../map/route.ts";
import { isPlaced } from "../map/sight.ts";
import type { Step } from "../steps/step.ts";
import { timedOf } from "../timed.ts";
import { lacking, objectIf, say, type Deed, type Doing } from "./deed.ts";
import { cannotMove, moveActions, readSpeed } from "./movement.ts";

const LONGEST_PATH = 500;

/** A token has been dragged. It uses up any movement that is paid for, and then pays for more. */
export function dragged(doing: Doing, spots: [Spot, ...Spot[]]): Deed {
  const { actor, world, panel } = doing;
  const { ground } = world;
  const length = total(
    spots.map((spot, at) =>
      Math.hypot(spot.x - (spots[at - 1] ?? spot).x, spot.y - (spots[at - 1] ?? spot).y),
    ),
  );
  if (!ground || !isPlaced(actor)) return lacking("map");
  if (length > LONGEST_PATH) throw new Problem("SAGA.Objection.tooFar", { most: LONGEST_PATH });

  const { speed, flying } = readSpeed(doing);
  const { left, ...going } = allowanceOf(actor);
  const route = routeAlong(actor, spots, { ...going, flying }, { ...world, ground });
  const { gait } = going;
  const forced = panel.switch("forced");
  const holds = timedOf(actor.system, "holding").filter(({ other }) => world.has(other));
  const leaves = holds.some(
    ({ other }) =>
      reachDistance(route.end, world.fighter(other).space ?? route.end) > actor.stats.reach.total,
  );
  const after: Step[] = leaves ? [{ type: "letGo", actor: actor.ref }] : [];
  const told = say("moves", { name: actor.name, squares: route.cost });
  if (forced) {
    const straight: Step = {
      type: "walk",
      actor: actor.ref,
      from: spotOf(spots[0]),
      to: spotOf(route.end),
    };
    return { costs: [], steps: [told, straight, ...after] };
  }
  if (!world.settings.countMovement && gait === "move") {
    return { costs: [], idle: !route.provokes && !leaves, steps: [told, ...route.steps, ...after] };
  }

  const costs = gait === "move" ? moveActions(route.cost - left, speed) : [];
  const remaining = Math.max(0, left + costs.length * speed - route.cost);
  // A run is one straight line, so none of it is kept for later.
  const rest =
    gait === "run" || remaining === 0
      ? allowMovement(actor.ref, "move", 0, route.diagonals, true)
      : allowMovement(actor.ref, gait, remaining, route.diagonals, true);
  return {
    costs,
    objections: [
      ...cannotMove(actor, gait),
      ...route.objections,
      ...objectIf(gait !== "move" && route.cost > left, "tooFar", actor, { most: left }),
    ],
    steps: [told, rest, ...route.steps, ...after],
  };
}
