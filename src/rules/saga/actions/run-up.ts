import { isPlaced } from "../../core/on-map.ts";
import { spotOf } from "../../core/place.ts";
import { total } from "../../core/records.ts";
import type { Step } from "../../core/steps.ts";
import { type Text, text } from "../../core/text.ts";
import { distance, reachDistance } from "../../grid/distance.ts";
import { grow } from "../../grid/lines.ts";
import { threatens } from "../../grid/melee.ts";
import { fillPath } from "../../grid/path.ts";
import { squareAt, squaresOf } from "../../grid/spaces.ts";
import type { Point, Space } from "../../grid/types.ts";
import { waysFrom } from "../../grid/ways.ts";
import { freshMoveBudget } from "../combat/map/move-budget.ts";
import { flankingOn, reachWith } from "../combat/map/reach.ts";
import { routeAlong, walkOptions } from "../combat/movement/route.ts";
import { violationIf } from "../combat/violations.ts";
import { ignores } from "../model/derive/adjustments.ts";
import type { Attack } from "../model/derive/attacks.ts";
import { hasTrait } from "../model/derive/traits.ts";
import type { SagaActor } from "../model/types.ts";
import type { ActionContext } from "./define.ts";
import { FARTHEST } from "./movement.ts";

export const SHORTEST_CHARGE = 2;

/** How the charger gets there. */
interface RunUp {
  squares: number;
  cost: number;
  violations: Text[];
  steps: Step[];
  /** Where the blow is struck from, if the map is being used. */
  end: Space | null;
}

interface Pace {
  speed: number;
  flying: boolean;
}

export function readRunUp(
  context: ActionContext,
  target: SagaActor,
  attack: Attack,
  pace: Pace,
): RunUp {
  return overTheMap(context, target, attack, pace) ?? asTold(context);
}

function asTold({ actor, form }: ActionContext): RunUp {
  const squares = form.number("squares", SHORTEST_CHARGE, [0, FARTHEST]);
  const difficult = ignores(actor.stats, "difficultTerrain")
    ? 0
    : form.number("difficultSquares", 0, [0, FARTHEST]);
  const blocked = !hasTrait(actor.stats, "improvedCharge") && form.switch("chargeBlocked");
  return {
    squares,
    cost: squares + difficult,
    violations: violationIf(blocked, "chargeBlocked", actor),
    steps: [],
    end: null,
  };
}

/**
 * A run to a square from which the target is in reach: by default the shortest clear one. It is
 * straight unless Improved Charge lets it turn. One that ends in a shot goes as far as the user says.
 */
function overTheMap(
  context: ActionContext,
  target: SagaActor,
  attack: Attack,
  { speed, flying }: Pace,
): RunUp | null {
  const { actor, form, world } = context;
  const [{ ground, settings }, goal] = [world, target.space];
  if (!ground || !goal || !isPlaced(actor) || !form.switch("moveToken", true)) return null;
  const { space } = actor;
  const going = { ...freshMoveBudget("charge", speed), speed, flying };
  const along = (path: Point[]): RunUp => {
    const spots = path.map((square) => spotOf({ ...space, ...square }));
    const { cost, violations, steps, end } = routeAlong(actor, [spotOf(space), ...spots], going, {
      ...world,
      ground,
    });
    const legs = path.map((square, at) =>
      distance(squareAt(path[at - 1] ?? space), squareAt(square), settings),
    );
    return { squares: total(legs), cost, violations, steps, end };
  };
  if (!attack.melee) {
    const squares = form.number("squares", SHORTEST_CHARGE, [0, FARTHEST]);
    const short = fillPath(space, [goal]).filter(
      (square) => reachDistance({ ...space, ...square }, goal) > 0,
    );
    return along(short.slice(0, squares).slice(-1));
  }

  const reach = reachWith(actor, attack);
  const strikesFrom = (square: Point | undefined): boolean => {
    const end = { ...space, ...square };
    return threatens(ground, end, reach, goal) && (reach === 0 || reachDistance(end, goal) > 0);
  };
  const runUps = squaresOf(grow(goal, reach + space.width))
    .filter(strikesFrom)
    .map((end) => along([end]));
  // From within reach already, there is no charging round to another side.
  const standing = runUps.find(({ squares }) => squares === 0);
  if (standing) return standing;

  const faults = ({ squares, cost, violations }: RunUp): number =>
    violations.length + Number(squares < SHORTEST_CHARGE) + Number(cost > speed);
  if (hasTrait(actor.stats, "improvedCharge")) {
    const clear = runUps.filter((each) => faults(each) === 0).map(endKey);
    const ways = waysFrom(ground, space, speed, walkOptions(actor, going, world));
    const winding = ways
      .filter(({ path }) => strikesFrom(path.at(-1)))
      .map(({ path }) => along(path));
    runUps.push(...winding.filter((each) => !clear.includes(endKey(each))));
  }
  const length = ({ end }: RunUp): number =>
    end ? Math.hypot(end.x - space.x, end.y - space.y) : 0;
  const ranked = runUps.toSorted(
    (a, b) => faults(a) - faults(b) || a.cost - b.cost || length(a) - length(b),
  );
  const allowed = ranked.filter((each) => faults(each) === 0);
  return pickEnd(context, target, allowed) ?? ranked[0] ?? null;
}

function endKey({ end }: RunUp): string {
  return `${end?.x},${end?.y}`;
}

/** Where there is a choice, the player may want a dearer square, such as one that flanks. */
function pickEnd(
  { actor, form, world }: ActionContext,
  target: SagaActor,
  runUps: RunUp[],
): RunUp | undefined {
  const [cheapest, another] = runUps;
  if (!cheapest || !another) return cheapest;
  const options = runUps.map((each) => {
    const flanks = flankingOn({ ...actor, space: each.end }, target, world).value;
    const args = { where: bearing(actor.space, each.end), cost: each.cost };
    return {
      value: endKey(each),
      label: text(`SAGA.ChargeEnd.${flanks ? "flank" : "plain"}`, args),
    };
  });
  const picked = form.pick("chargeEnd", options, endKey(cheapest));
  return runUps.find((each) => endKey(each) === picked);
}

/** Such as "4 right, 1 up". */
function bearing(from: Space | null, to: Space | null): Text {
  const [x, y] = from && to ? [to.x - from.x, to.y - from.y] : [0, 0];
  const across = text(`SAGA.ChargeEnd.${x < 0 ? "left" : "right"}`, { squares: Math.abs(x) });
  const down = text(`SAGA.ChargeEnd.${y < 0 ? "up" : "down"}`, { squares: Math.abs(y) });
  if (x === 0 || y === 0) return x === 0 ? down : across;
  return text("SAGA.ChargeEnd.both", { across, down });
}
