import type { Ref } from "../../core/intent.ts";
import { spotOf, type Spot } from "../../core/place.ts";
import { total } from "../../core/records.ts";
import { areFoes } from "../../core/sides.ts";
import { text, type Text } from "../../core/text.ts";
import { isStraight } from "../../grid/path.ts";
import type { Ground, Space } from "../../grid/types.ts";
import { walk, type Occupant, type WalkStep } from "../../grid/walk.ts";
import { objectIf } from "../actions/deed.ts";
import { opportunityBarred } from "../attack/threat.ts";
import { isLiving, isOut } from "../creature.ts";
import { isActive } from "../sides.ts";
import { sizesAbove } from "../sizes.ts";
import type { Step } from "../steps/step.ts";
import type { SagaFighter, SagaWorld } from "../types.ts";
import { hasOpening, threatensSpace } from "./melee.ts";
import { othersOnMap, type Placed } from "./sight.ts";

export type Gait = "move" | "run" | "withdraw" | "tumble" | "charge";

/** A path, priced and checked. */
export interface Route {
  cost: number;
  diagonals: number;
  end: Space;
  objections: Text[];
  /** Walks the token along it, stopping for the attacks that it provokes. */
  steps: Step[];
  provokes: boolean;
}

export interface Going {
  gait: Gait;
  diagonalsSoFar: number;
  flying: boolean;
  /** Whether the path begins its move, as the free first square of a withdrawal must. */
  fresh: boolean;
}

/** Creatures this many sizes apart can pass through each other. */
const SIZE_GAP = 3;

function occupantFor(mover: SagaFighter, other: Placed, gait: Gait): Occupant {
  const foe = areFoes(mover, other) && isActive(other);
  const solid = other.system.nature === "object" && !isOut(other.system);
  const [size, theirs] = [mover.system.size, other.system.size];
  const tiny = sizesAbove(size, "small") < 0;
  const slips = tiny || gait === "tumble" || Math.abs(sizesAbove(size, theirs)) >= SIZE_GAP;
  return {
    space: other.space,
    foe,
    passable: !solid && (!foe || (slips && gait !== "charge")),
    canStopOn: tiny || isOut(other.system) || sizesAbove(theirs, "small") < 0,
  };
}

/** `spots` begins with where the mover started, which is not where a dragged token is by now. */
export function routeAlong(
  mover: Placed,
  [origin, ...spots]: [Spot, ...Spot[]],
  going: Going,
  world: SagaWorld & { ground: Ground },
): Route {
  const { gait } = going;
  const start = { ...mover.space, ...origin };
  const others = othersOnMap(mover, world);
  const walked = walk(world.ground, start, spots, {
    policy: world.settings,
    others: others.map((other) => occupantFor(mover, other, gait)),
    canSqueeze: isLiving(mover.system) || mover.system.compressible,
    ignoresTerrain: going.flying,
    diagonalsSoFar: going.diagonalsSoFar,
  });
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
  const slipsAway = gait === "withdraw" && going.fresh;
  const halts =
    gait === "tumble"
      ? []
      : haltsOn(mover, spaces, walked.steps, { others, from: Number(slipsAway) }, world);

  const wrong = (when: boolean, why: string): Text[] => objectIf(when, why, mover);
  return {
    cost: total(costs) + Math.abs(Math.round(elevation - origin.elevation)),
    diagonals: going.diagonalsSoFar + walked.steps.filter(({ diagonal }) => diagonal).length,
    end,
    objections: [
      ...walked.obstacles.map((each) =>
        text(`SAGA.Obstacle.${each.kind}`, {
          name: "index" in each ? (others[each.index]?.name ?? "") : "",
        }),
      ),
      ...wrong((gait === "run" || gait === "charge") && !isStraight(spaces), "notStraight"),
      ...wrong(gait === "charge" && walked.steps.some(({ low }) => low), "chargeBlocked"),
      ...wrong(slipsAway && threatened(spaces[1]), "cannotWithdraw"),
    ],
    steps: stepsBetween(mover.ref, start, halts, end),
    provokes: halts.length > 0,
  };
}

interface Halt {
  at: Space;
  guards: Ref[];
}

/** Where the path leaves a threatened square or enters a foe's. Each guard gets one chance. */
function haltsOn(
  mover: SagaFighter,
  spaces: Space[],
  steps: WalkStep[],
  { others, from }: { others: Placed[]; from: number },
  world: SagaWorld,
): Halt[] {
  const waiting = new Set(
    world.settings.offerOpportunities
      ? others.filter((other) => areFoes(mover, other) && !opportunityBarred(other))
      : [],
  );
  return steps.flatMap(({ enters }, index) => {
    const at = spaces[index];
    if (!at || index < from) return [];
    const entered = enters.map((each) => others[each]);
    const guards = [...waiting].filter(
      (guard) => entered.includes(guard) || hasOpening(guard, mover, at, world),
    );
    for (const guard of guards) waiting.delete(guard);
    return guards.length > 0 ? [{ at, guards: guards.map(({ ref }) => ref) }] : [];
  });
}

function stepsBetween(actor: Ref, start: Space, halts: Halt[], end: Space): Step[] {
  const leg = (index: number, to: Space): Step => ({
    type: "walk",
    actor,
    from: spotOf(halts[index - 1]?.at ?? start),
    to: spotOf(to),
  });
  return [
    ...halts.flatMap(({ at, guards }, index): Step[] => [
      leg(index, at),
      { type: "provoke", actor, guards },
      { type: "carryOn", actor },
    ]),
    leg(halts.length, end),
  ];
}
