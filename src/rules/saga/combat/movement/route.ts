import type { Ref } from "../../../core/intent.ts";
import { othersOnMap } from "../../../core/on-map.ts";
import type { Spot } from "../../../core/place.ts";
import { total } from "../../../core/records.ts";
import { areFoes } from "../../../core/sides.ts";
import type { Step } from "../../../core/steps.ts";
import { type Text, text } from "../../../core/text.ts";
import { isStraight } from "../../../grid/path.ts";
import type { Ground, Space } from "../../../grid/types.ts";
import { type Occupant, walk, type WalkOptions } from "../../../grid/walk.ts";
import { isLiving, isOut } from "../../model/creature.ts";
import { ignores } from "../../model/derive/adjustments.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { Policy } from "../../model/policy.ts";
import { sizesAbove } from "../../model/sizes.ts";
import type { SagaActor, SagaWorld } from "../../model/types.ts";
import type { MoveBudget, MoveKind } from "../map/move-budget.ts";
import { threatensSpace } from "../map/reach.ts";
import type { Placed } from "../map/sight.ts";
import { isActive } from "../sides.ts";
import { violationIf } from "../violations.ts";
import { haltsOn, type Pace, stepsBetween } from "./halts.ts";

/** A path, priced and checked. */
export interface Route {
  cost: number;
  diagonals: number;
  /** Every space along it, from the start. */
  spaces: Space[];
  end: Space;
  violations: Text[];
  /** Walks the token along it, stopping for the attacks that it provokes. */
  steps: Step[];
  provokes: boolean;
  /** The guards who have had their chance at the last action that it uses. */
  provoked: Ref[];
  /** The foes whose reach or space it tumbles through. */
  tumbledPast: Ref[];
}

export interface MoveOptions extends MoveBudget {
  speed: number;
  flying: boolean;
}

/** Creatures this many sizes apart can pass through each other. */
const SIZE_GAP = 3;

function occupantFor(mover: SagaActor, other: Placed, gait: MoveKind, policy: Policy): Occupant {
  const foe = areFoes(mover, other) && isActive(other);
  const solid = other.system.nature === "object" && !isOut(other.system);
  const [size, theirs] = [mover.system.size, other.system.size];
  const tiny = sizesAbove(size, "small") < 0;
  const slips =
    !!policy.passageDc ||
    tiny ||
    gait === "tumble" ||
    Math.abs(sizesAbove(size, theirs)) >= SIZE_GAP;
  return {
    space: other.space,
    foe,
    passable: !solid && (!foe || (slips && gait !== "charge")),
    canStopOn: tiny || isOut(other.system) || sizesAbove(theirs, "small") < 0,
  };
}

/** How many more move actions it takes to cover so many squares. Only a plain move can take any. */
function actionsFor(squares: number, { gait, left, speed }: MoveOptions): number {
  return gait === "move" ? Math.max(0, Math.ceil((squares - left) / Math.max(1, speed))) : 0;
}

export function walkOptions(mover: SagaActor, going: MoveOptions, world: SagaWorld): WalkOptions {
  return {
    policy: world.settings,
    others: othersOnMap(mover, world).map((other) =>
      occupantFor(mover, other, going.gait, world.settings.policy),
    ),
    canSqueeze: isLiving(mover.system) || mover.system.compressible,
    ignoresTerrain: going.flying,
    surefooted: ignores(mover.stats, "difficultTerrain"),
    diagonalsSoFar: going.diagonals,
  };
}

/** `spots` begins with where the mover started, which is not where a dragged token is by now. */
export function routeAlong(
  mover: Placed,
  [origin, ...spots]: [Spot, ...Spot[]],
  going: MoveOptions,
  world: SagaWorld & { ground: Ground },
): Route {
  const { gait } = going;
  const start = { ...mover.space, ...origin };
  const others = othersOnMap(mover, world);
  const walked = walk(world.ground, start, spots, walkOptions(mover, going, world));
  const { elevation } = spots.at(-1) ?? origin;
  const spaces = [start, ...walked.steps.map(({ space }) => space)];
  const end = { ...(spaces.at(-1) ?? start), elevation };

  const foes = others.filter((other) => areFoes(mover, other));
  const threatened = (space: Space | undefined): boolean =>
    !!space && foes.some((foe) => threatensSpace(foe, space, world));
  // Each square that is tumbled through under threat costs double.
  const costs = walked.steps.map(({ cost, space, enters }) =>
    gait === "tumble" && (threatened(space) || enters.length > 0) ? 2 * cost : cost,
  );
  const slipsAway = gait === "withdraw" && !going.begun;
  const paces = walked.steps.map(({ space, enters }, index): Pace => ({
    from: spaces[index] ?? start,
    to: space,
    enters: enters.flatMap((each) => others[each]?.ref ?? []),
    action: actionsFor(total(costs.slice(0, index + 1)), going),
  }));
  // A withdrawal's first square provokes nobody, but is no way past a foe.
  const exposed =
    gait === "tumble"
      ? []
      : paces.filter(
          ({ enters }, index) =>
            index > 0 || !slipsAway || (enters.length > 0 && world.settings.policy.passageDc),
        );
  const { halts, provoked } = haltsOn(mover, exposed, { foes, provoked: going.provoked }, world);

  const straightOnly =
    gait === "run" || (gait === "charge" && !hasTrait(mover.stats, "improvedCharge"));
  const wrong = (when: boolean, why: string): Text[] => violationIf(when, why, mover);
  return {
    cost: total(costs) + Math.abs(Math.round(elevation - origin.elevation)),
    diagonals: going.diagonals + walked.steps.filter(({ diagonal }) => diagonal).length,
    spaces,
    end,
    violations: [
      ...walked.obstacles.map((each) =>
        text(`BB.Obstacle.${each.kind}`, {
          name: "index" in each ? (others[each.index]?.name ?? "") : "",
        }),
      ),
      ...wrong(straightOnly && !isStraight(spaces), "notStraight"),
      ...wrong(gait === "charge" && walked.steps.some(({ low }) => low), "chargeBlocked"),
      ...wrong(
        slipsAway && world.settings.policy.withdrawalMustClear && threatened(spaces[1]),
        "cannotWithdraw",
      ),
    ],
    steps: stepsBetween(mover.ref, start, halts, end),
    provokes: halts.length > 0,
    tumbledPast:
      gait === "tumble"
        ? foes
            .filter((foe) =>
              paces.some(
                ({ from, enters }) => threatensSpace(foe, from, world) || enters.includes(foe.ref),
              ),
            )
            .map(({ ref }) => ref)
        : [],
    provoked,
  };
}
