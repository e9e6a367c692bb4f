import { isPlaced, requireWalkable } from "../../core/on-map.ts";
import { type Spot, spotOf } from "../../core/place.ts";
import type { Step } from "../../core/steps.ts";
import { reachDistance } from "../../grid/distance.ts";
import type { Space } from "../../grid/types.ts";
import { collect } from "../combat/events.ts";
import { letGo } from "../combat/holds.ts";
import { addLine } from "../combat/lines.ts";
import { allowMovement, moveBudgetOf } from "../combat/map/move-budget.ts";
import { canSee } from "../combat/map/sight.ts";
import { moveToken } from "../combat/move-token.ts";
import { routeAlong } from "../combat/movement/route.ts";
import { affect } from "../combat/timed-effects.ts";
import { violationIf } from "../combat/violations.ts";
import { hasTimed, timedOf } from "../model/timed.ts";
import type { SagaActor, SagaWorld } from "../model/types.ts";
import { type ActionContext, type ActionPlan, lacking } from "./define.ts";
import { cannotMove, moveActions, readSpeed } from "./movement.ts";

/** A token has been dragged. It uses up any movement that is paid for, and then pays for more. */
export function dragged(context: ActionContext, spots: [Spot, ...Spot[]]): ActionPlan {
  const { actor, world, form } = context;
  const { ground } = world;
  if (!ground || !isPlaced(actor)) return lacking("map");
  requireWalkable(spots);

  const { speed, flying } = readSpeed(context);
  const allowance = moveBudgetOf(actor);
  const { gait, left } = allowance;
  const route = routeAlong(actor, spots, { ...allowance, speed, flying }, { ...world, ground });
  const forced = form.switch("forced");
  const holds = timedOf(actor.system, "holding").filter(({ other }) => world.has(other));
  const leaves = holds.some(
    ({ other }) =>
      reachDistance(route.end, world.actor(other).space ?? route.end) > actor.stats.reach.total,
  );
  const after = spoiltAims(actor, route.spaces, world);
  if (leaves) after.push(letGo({ actor: actor.ref }));
  const told = addLine("moves", { name: actor.name, squares: route.cost });
  // The token is at the end already. From there it goes back to wherever it provokes.
  const drag: Step = moveToken({
    actor: actor.ref,
    from: spotOf(spots[0]),
    to: spotOf(route.end),
  });
  if (forced) return { involuntary: true, steps: [told, drag, ...after] };
  after.push(
    ...collect("onTumble", { tumbler: actor, past: route.tumbledPast, world }),
    ...collect("onMove", {
      mover: actor,
      squares: route.spaces.length - 1,
      leg: { from: spots[0], to: route.end },
      world,
    }),
  );
  if (!world.settings.countMovement && gait === "move") {
    const idle = !route.provokes && after.length === 0 && !hasTimed(actor.system, "aiming");
    return { costs: [], idle, steps: [told, drag, ...route.steps, ...after] };
  }

  const costs = gait === "move" ? moveActions(route.cost - left, speed) : [];
  const remaining = Math.max(0, left + costs.length * speed - route.cost);
  // A run is one straight line, so none of it is kept for later.
  const kept = gait === "run" ? 0 : remaining;
  const rest = allowMovement(actor.ref, {
    gait: kept > 0 ? gait : "move",
    left: kept,
    begun: true,
    diagonals: route.diagonals,
    provoked: route.provoked,
  });
  return {
    costs,
    pace: costs.length > 1 ? "double" : "single",
    violations: [
      ...cannotMove(actor, gait),
      ...route.violations,
      ...violationIf(gait !== "move" && route.cost > left, "tooFar", actor, { most: left }),
    ],
    steps: [told, rest, drag, ...route.steps, ...after],
  };
}

/** Whoever is aiming at the mover loses that aim if the path ever leaves their sight. */
function spoiltAims(mover: SagaActor, spaces: Space[], world: SagaWorld): Step[] {
  return world
    .roster()
    .map((ref) => world.actor(ref))
    .filter(({ system }) => timedOf(system, "aiming").some(({ other }) => other === mover.ref))
    .filter((aimer) => spaces.some((space) => !canSee(aimer, { ...mover, space }, world)))
    .map(({ ref }) => affect(ref, [], null, "aiming"));
}
